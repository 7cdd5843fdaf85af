#include "engine/gyges/gyges.hpp"

#include "engine/gyges/families.hpp"
#include "engine/gyges/flood.hpp"
#include "engine/gyges/lift.hpp"
#include "engine/gyges/setups.hpp"

namespace ringside::gyges {

std::vector<Move> Gyges::legal_moves(const Position& position) {
  if (position.stage == Stage::over) return {};
  if (position.stage == Stage::setup) return all_setups(position.variant.setup_rows);
  std::vector<Move> moves;
  for_each_lift(position, [&](const Lift& lift) {
    if (lift.wins) moves.push_back(Move::goal(lift.from));
    for (const Square to : Squares(lift.stops)) moves.push_back(Move::plain(lift.from, to));
    for (const Square to : Squares(lift.punches)) {
      for (const Square drop : Squares(lift.drops_for(to))) moves.push_back(Move::punch(lift.from, to, drop));
    }
  });
  return moves;
}

bool Gyges::is_legal(const Position& position, Move move) {
  const Bitboard ring = bit(move.from());
  if (!(playing_rings(position.board) & ring)) return false;
  const Board& board = position.board;
  const Lift lift(position, move.from(), flood(board, ring, board.occupied() ^ ring, board.empty() | ring));
  if (move.kind() == Move::Kind::goal) return lift.wins;
  if (move.kind() == Move::Kind::plain) return (lift.stops & bit(move.to())) != 0;
  return (lift.punches & bit(move.to())) && (lift.drops_for(move.to()) & bit(move.drop()));
}

std::size_t Gyges::count_moves(const Position& position) {
  if (position.stage == Stage::over) return 0;
  if (position.stage == Stage::setup) return all_setups(position.variant.setup_rows).size();
  std::size_t count = 0;
  for_each_lift(position, [&](const Lift& lift) {
    count += (lift.wins ? 1 : 0) + count_bits(lift.stops);
    for (const Square to : Squares(lift.punches)) count += count_bits(lift.drops_for(to));
  });
  return count;
}

Move Gyges::random_move(const Position& position, Random& random) {
  if (position.stage == Stage::setup) return random.pick(all_setups(position.variant.setup_rows));
  return random.pick(legal_moves(position));
}

Position Gyges::mirror(const Position& position) {
  return {position.board.mirrored(), position.side, position.stage, position.variant};
}

Move Gyges::mirror(Move move) {
  switch (move.kind()) {
    case Move::Kind::plain:
      return Move::plain(gyges::mirror(move.from()), gyges::mirror(move.to()));
    case Move::Kind::punch:
      return Move::punch(gyges::mirror(move.from()), gyges::mirror(move.to()), gyges::mirror(move.drop()));
    case Move::Kind::goal:
      return Move::goal(gyges::mirror(move.from()));
    case Move::Kind::setup:
      break;
  }
  return Move::setup(move.setup_rings().mirrored());
}

std::optional<Move> Gyges::winning_move(const Position& position) {
  const auto chain = winning_chain(position.board);
  if (!chain) return std::nullopt;
  return Move::goal(chain->origin);
}

void Gyges::safe_moves(const Position& position, BoundedList<Move, kMaxMoves>& moves) {
  SafeFamilies families;
  safe_families(position, families, Surveys::unwanted);
  moves.clear();
  for (const SafeFamily& safe : families) {
    for (const Square drop : Squares(safe.family.drops)) moves.push_back(safe.family.move(drop));
  }
}

bool Gyges::has_safe_move(const Position& position) { return has_safe_family(position); }

bool Gyges::threatened(const Position& position) {
  return winning_chain(position.board.flipped()).has_value();
}

bool nearest_row_is_stuck(const Position& position) {
  const Bitboard nearest = nearest_rings(position.board.occupied());
  return !any_lift(position, [&](const Lift& lift) { return (bit(lift.from) & nearest) != 0; });
}

}  // namespace ringside::gyges
