#pragma once

#include <array>
#include <cstdint>

#include "engine/gyges/board.hpp"

namespace ringside::gyges {

/// What the floods say about one side.
struct Prospects {
  Bitboard origins;               ///< its nearest rings
  Bitboard reach;                 ///< where they may land, the goal that it wants included
  std::array<Bitboard, 3> leads;  ///< by ring size, the squares from which a jump may lead to that goal

  /// The rings that it may move or bounce on.
  Bitboard control() const { return origins | reach; }

  friend bool operator==(const Prospects&, const Prospects&) = default;
};

/// Both sides' prospects, on the board as the mover sees it.
struct Survey {
  Prospects mover;
  Prospects opponent;

  friend bool operator==(const Survey&, const Survey&) = default;
};

/// A ring may pass over the square it was lifted from, and bounce on the others of its row, but one flood
/// for them all cannot tell which ring was lifted.
enum class Lifted : std::uint8_t {
  any,  ///< all the nearest rings may be passed over and bounced on: a true superset, for proofs
  none  ///< none may: closer to the truth on average, for evaluation
};

/// Floods forwards and backwards for both sides, as four lanes of one vector where there are vectors.
Survey survey(const Board& board, Lifted lifted);

}  // namespace ringside::gyges
