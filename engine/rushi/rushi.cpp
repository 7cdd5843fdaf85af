#include "engine/rushi/rushi.hpp"

#include <algorithm>
#include <utility>

namespace ringside::rushi {
namespace {

/// Calls `visit(piece)` for each way to put down the piece in hand, until a call returns true.
bool any_facing(Hand hand, auto&& visit) {
  if (hand != Hand::arrow) return visit(put_down(hand, Facing::north));
  return std::ranges::any_of(kFacings, [&](Facing facing) { return visit(arrow(facing)); });
}

/// Calls `visit(move)` for each legal move of an unfinished position, until a call returns true.
bool any_move(const Position& position, auto&& visit) {
  const Army& army = position.army(position.side);
  const Hand hand = position.hand(position.side);
  const Bitboard empty = position.empty();
  const Bitboard locking = far_row(position.side);
  const bool may_swap = position.may_swap(position.side);
  if (!may_swap && !position.targets(position.side)) return visit(Move::pass());

  for (const Square from : Squares(army.unlocked())) {
    const Bitboard targets = army.pointed_at(bit(from)) & empty;
    for (const Square to : Squares(targets & locking)) {
      if (visit(Move::place(from, to, Piece::locked))) return true;
    }
    for (const Square to : Squares(targets & ~locking)) {
      if (any_facing(hand, [&](Piece piece) { return visit(Move::place(from, to, piece)); })) return true;
    }
    if (may_swap && any_facing(hand, [&](Piece piece) { return visit(Move::swap(from, piece)); }))
      return true;
  }
  return false;
}

void for_each_move(const Position& position, auto&& visit) {
  any_move(position, [&](Move move) {
    visit(move);
    return false;
  });
}

MoveList<Rushi> all_moves(const Position& position) {
  MoveList<Rushi> moves;
  if (!ending(position)) for_each_move(position, [&](Move move) { moves.push_back(move); });
  return moves;
}

bool one_left_to_lock(const Position& position, Side side) {
  return !several_bits(position.army(side).unlocked());
}

/// The squares on which a move must end to have any chance of losing within two plies.
Bitboard risky_squares(const Position& position) {
  const Side opponent = other(position.side);
  const Army& army = position.army(opponent);
  if (one_left_to_lock(position, opponent) && (army.pointed_at() & far_row(opponent) & ~army.locked()))
    return kBoard;
  if (position.count + 2 < kDeadline) return 0;
  return position.on_back_row(position.side) ? kBoard : back_row(position.side);
}

bool is_safe(const Position& position, Move move) {
  const Position next = play(position, move);
  if (const auto end = ending(next)) return end->result != win_for(next.side);
  return !Rushi::winning_move(next);
}

/// Such swaps all lead to one position, whichever piece they are made with.
bool swaps_like_for_like(const Position& position, Move move) {
  return move.kind() == Move::Kind::swap && position.army(position.side).at(move.from()) == move.piece();
}

}  // namespace

Position Rushi::start(Variant /*variant*/) {
  Position position{{}, 0, {Hand::arrow, Hand::arrow}, 0, Side::first};
  constexpr std::array kLayout = {Hand::arrow, Hand::cross, Hand::x, Hand::x, Hand::cross, Hand::arrow};
  for (int file = 0; file < kFiles; ++file) {
    position.armies[0].set(square_at(1, file), put_down(kLayout[file], Facing::north));
    position.armies[1].set(square_at(kRows, file), put_down(kLayout[file], Facing::south));
  }
  return position;
}

std::vector<Move> Rushi::legal_moves(const Position& position) {
  const auto moves = all_moves(position);
  return {moves.begin(), moves.end()};
}

bool Rushi::is_legal(const Position& position, Move move) {
  return any_move(position, [&](Move legal) { return legal == move; });
}

std::size_t Rushi::count_moves(const Position& position) { return all_moves(position).size(); }

Move Rushi::random_move(const Position& position, Random& random) { return random.pick(all_moves(position)); }

Position Rushi::mirror(const Position& position) {
  Position mirrored = position;
  for (Army& army : mirrored.armies) {
    Army image{};
    for (const Square square : Squares(army.occupied())) {
      image.set(rushi::mirror(square), rushi::mirror(army.at(square)));
    }
    army = image;
  }
  return mirrored;
}

Move Rushi::mirror(Move move) {
  if (move.kind() == Move::Kind::pass) return move;
  const Square from = rushi::mirror(move.from());
  const Piece piece = rushi::mirror(move.piece());
  if (move.kind() == Move::Kind::swap) return Move::swap(from, piece);
  return Move::place(from, rushi::mirror(move.to()), piece);
}

std::optional<Move> Rushi::winning_move(const Position& position) {
  const Side mover = position.side;
  if (one_left_to_lock(position, mover)) {
    if (const Bitboard last = position.targets(mover) & far_row(mover)) {
      return Move::place(*Squares(position.army(mover).unlocked()), *Squares(last), Piece::locked);
    }
  }
  if (position.count + 1 < kDeadline || !position.on_back_row(other(mover))) return std::nullopt;

  std::optional<Move> found;
  any_move(position, [&](Move move) {
    if (!play(position, move).on_back_row(mover)) found = move;
    return found.has_value();
  });
  return found;
}

void Rushi::safe_moves(const Position& position, BoundedList<Move, kMaxMoves>& moves) {
  moves.clear();
  const Bitboard risky = risky_squares(position);
  bool idle_swap_seen = false;
  for_each_move(position, [&](Move move) {
    if (swaps_like_for_like(position, move) && std::exchange(idle_swap_seen, true)) return;
    if (!(risky & bit(move.to())) || is_safe(position, move)) moves.push_back(move);
  });
}

bool Rushi::has_safe_move(const Position& position) {
  return risky_squares(position) == 0 ||
         any_move(position, [&](Move move) { return is_safe(position, move); });
}

bool Rushi::threatened(const Position& position) { return winning_move(pass_turn(position)).has_value(); }

}  // namespace ringside::rushi
