#include <algorithm>

#include "engine/gyges/gyges.hpp"
#include "engine/gyges/route.hpp"
#include "tests/support/catch.hpp"

namespace ringside::gyges {
namespace {

/// Where a ring can end when its move is built one series at a time.
void collect_ends(const Position& position, std::vector<Square> stops, Bitboard& ends) {
  for (const Route& route : continuations(position, stops)) {
    const Square end = route.back().back();
    ends |= bit(end);
    const bool new_ring = position.board.size_at(end) > 0 && std::ranges::count(stops, end) == 0;
    if (!new_ring) continue;
    stops.push_back(end);
    collect_ends(position, stops, ends);
    stops.pop_back();
  }
}

TEST_CASE("a move that is built one series at a time reaches just the squares of the legal moves") {
  Random random(8);
  for (int game = 0; game < 100; ++game) {
    Position position = Gyges::start({.allow_null_moves = true});
    for (int ply = 0; ply < 2 + game % 6 && !Gyges::ending(position); ++ply) {
      position = Gyges::play(position, Gyges::random_move(position, random));
    }
    if (Gyges::ending(position)) continue;
    const Square from = Gyges::random_move(position, random).from();
    Bitboard legal = 0;
    bool wins = false;
    for (const Move move : Gyges::legal_moves(position)) {
      if (move.from() != from) continue;
      wins |= move.kind() == Move::Kind::goal;
      if (move.kind() != Move::Kind::goal) legal |= bit(move.to());
    }
    Bitboard ends = 0;
    collect_ends(position, {from}, ends);
    INFO(*Gyges::position_text(position) << " from " << square_text(position, from));
    CHECK((ends & kBoard) == legal);
    CHECK(((ends & kGoal) != 0) == wins);
  }
}

}  // namespace
}  // namespace ringside::gyges
