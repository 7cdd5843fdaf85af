#pragma once

#include <compare>

#include "search/core/score.hpp"

namespace ringside {

/// How far a position is yet to be searched, in sixteenths of a ply: a likely move uses up less than a ply,
/// and an unlikely one more.
struct Depth {
  static constexpr int kPerPly = 16;

  int steps = 0;

  static constexpr Depth plies(int count) { return {count * kPerPly}; }

  constexpr Depth operator+(Depth more) const { return {steps + more.steps}; }
  constexpr Depth operator-(Depth less) const { return {steps - less.steps}; }
  constexpr bool exhausted() const { return steps <= 0; }
  friend constexpr auto operator<=>(Depth, Depth) = default;  // NOLINT(modernize-use-nullptr): no pointer
};

/// Only scores above `alpha` and below `beta` need to be exact. Proved scores count their plies from the
/// position that they belong to, so the table stores them as they are and windows shift from ply to ply.
struct Window {
  Score alpha;
  Score beta;

  static constexpr Window above(Score alpha) { return {alpha, Score::infinite()}; }

  /// Asks only whether the score is above `alpha`.
  constexpr Window narrowed() const { return {alpha, alpha + 1}; }
  constexpr bool is_narrow() const { return beta <= alpha + 1; }
  constexpr Window for_next_mover() const { return {(-beta).further(-1), (-alpha).further(-1)}; }
};

}  // namespace ringside
