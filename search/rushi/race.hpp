#pragma once

#include "engine/rushi/position.hpp"

namespace ringside::rushi {

/// The squares from which a step towards the side's far row ends on an empty one.
constexpr Bitboard behind_empty(const Position& position, Side side) {
  return side == Side::first ? south(position.empty()) : north(position.empty());
}

/// How far one side is from locking all six pieces, if nothing stood in its way.
struct Race {
  int rows = 0;   ///< to be climbed, by all its pieces together; a move climbs one at most
  int files = 0;  ///< to be crossed, to spread its pieces over the far row

  Race(const Position& position, Side side);
};

/// The moves that a side still needs, in hundredths: its race, and what will delay it.
int race_cost(const Position& position, Side side);

}  // namespace ringside::rushi
