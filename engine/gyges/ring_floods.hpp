#pragma once

#include <array>

#include "engine/gyges/board.hpp"

namespace ringside::gyges {

/// A flood for each ring of one row, with that ring alone lifted. Only a chain that comes back
/// to a line by way of a loop deceives such a flood, so one in fifty that reaches the goal is wrong.
struct RingFloods {
  alignas(64) std::array<Bitboard, 8> lanes;  ///< from the westernmost origin on
  Bitboard origins;

  Bitboard of(Square origin) const { return lanes[count_bits(origins & (bit(origin) - 1))]; }
};

/// Floods from the `origins` side by side, as the lanes of one vector where there are vectors. Once a flood
/// has reached a square of `enough`, it and the others may be left unfinished.
RingFloods flood_each(const Board& board, Bitboard origins, Bitboard enough = 0);

}  // namespace ringside::gyges
