#pragma once

#include "engine/gyges/chains.hpp"
#include "engine/gyges/position.hpp"
#include "engine/gyges/ring_floods.hpp"

namespace ringside::gyges {

/// Everything that one lifted ring may do.
struct Lift {
  Board standing;    ///< the other eleven rings
  Bitboard stops;    ///< empty squares it can end on
  Bitboard punches;  ///< rings it can end on
  Bitboard drops;    ///< where a punched ring may go
  Square from;
  int size;
  bool wins;
  bool null_moves_allowed;

  Lift(const Position& position, Square square, Bitboard flooded)
      : standing(position.board.without(square)),
        from(square),
        size(position.board.size_at(square)),
        null_moves_allowed(position.variant.allow_null_moves) {
    const Bitboard ends = landings(position.board, from, flooded);
    stops = ends & standing.empty() & ~forbidden_return();
    punches = ends & standing.occupied();
    drops = standing.empty() & rows_up_to(row_of(highest(standing.occupied())));
    wins = (ends & kGoal) != 0;
  }

  /// Where the ring punched on `target` may go.
  Bitboard drops_for(Square target) const {
    return (standing.rings(size) & bit(target)) ? drops & ~forbidden_return() : drops;
  }

  bool has_move() const {
    if (wins || stops) return true;
    for (const Square target : Squares(punches)) {
      if (drops_for(target)) return true;
    }
    return false;
  }

 private:
  /// A ring of this size on the starting square would leave the board as it was.
  Bitboard forbidden_return() const { return null_moves_allowed ? 0 : bit(from); }
};

/// Calls `visit(lift)` for each ring that has a legal move, until a call returns true, and says whether
/// one did. The position must be in play.
bool any_lift(const Position& position, auto&& visit) {
  bool row_plays = false;
  for (Bitboard left = position.board.occupied(); left && !row_plays;) {
    const Bitboard row = left & row_mask(row_of(lowest(left)));
    left ^= row;
    const RingFloods floods = flood_each(position.board, row);
    for (const Square from : Squares(row)) {
      const Lift lift(position, from, floods.of(from));
      if (!lift.has_move()) continue;
      row_plays = true;
      if (visit(lift)) return true;
    }
  }
  return false;
}

void for_each_lift(const Position& position, auto&& visit) {
  any_lift(position, [&](const Lift& lift) {
    visit(lift);
    return false;
  });
}

}  // namespace ringside::gyges
