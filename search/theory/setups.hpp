#pragma once

#include <algorithm>
#include <vector>

#include "engine/gyges/gyges.hpp"
#include "search/gyges/traits.hpp"

namespace ringside::theory {

using gyges::Gyges;
using gyges::Move;
using gyges::Position;

inline constexpr Move kNoMove{};

/// The mirror image if `wanted`. `kNoMove` stays as it is.
inline Move mirror_if(bool wanted, Move move) {
  return wanted && move != kNoMove ? Gyges::mirror(move) : move;
}

/// As we write it, or nothing for `kNoMove`.
std::string setup_name(Move setup);

inline bool is_symmetric(Move setup) { return Gyges::mirror(setup) == setup; }

/// A set-up and its mirror image are worth the same, so one of them stands for both.
inline Move canonical(Move setup) { return std::ranges::min(setup, Gyges::mirror(setup), {}, &Move::code); }

/// The canonical set-ups by rising code: 48 on one row and 41,640 on two.
const std::vector<Move>& distinct_setups(int rows);

/// Every reply to `south`, but only the canonical ones if it is symmetric.
const std::vector<Move>& distinct_replies(Move south, int rows);

/// North is to set up.
constexpr Position after_setup(Move south, Variant variant) {
  return Gyges::play(Gyges::start(variant), south);
}

/// South is to move.
constexpr Position after_setups(Move south, Move north, Variant variant = {}) {
  return Gyges::play(after_setup(south, variant), north);
}

}  // namespace ringside::theory
