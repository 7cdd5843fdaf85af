#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "engine/gyges/flood.hpp"

// Series of steps with every square remembered, for telling people how a move goes. Searches, which need
// only to know where a move ends, use chains.hpp.
namespace ringside::gyges {

constexpr Lines line_between(Square one, Square another) {
  const Bitboard lower = bit(std::min(one, another));
  return row_of(one) == row_of(another) ? Lines{lower, 0} : Lines{0, lower};
}

/// A series, whole or begun.
struct Steps {
  std::array<Square, 4> squares;  ///< the square it starts from, then one for each step
  int taken;
  Lines used;  ///< by the whole move so far

  constexpr Square end() const { return squares[taken]; }
  constexpr std::span<const Square> passed_over() const {
    return {squares.data() + 1, squares.data() + taken};
  }
};

/// Calls `visit(steps)` for each way to bring `begun` to `length` steps, until a call returns true, and says
/// whether one did. Only the last step may be onto one of the `obstacles` or into the goal.
bool any_series(const Steps& begun, int length, Bitboard obstacles, auto&& visit) {
  if (begun.taken == length) return visit(begun);
  const Bitboard open = begun.taken + 1 == length ? kBoard | kGoal : kBoard & ~obstacles;
  // Forwards first, so that of two routes people are shown the more natural.
  for (const int step : {8, -1, 1, -8}) {
    const auto to = static_cast<Square>(index_of(begun.end()) + step);
    const Lines line = line_between(begun.end(), to);
    if (!(open & bit(to)) || begun.used.overlaps(line)) continue;
    Steps next = begun;
    next.squares[++next.taken] = to;
    next.used = begun.used | line;
    if (any_series(next, length, obstacles, visit)) return true;
  }
  return false;
}

constexpr Steps start_on(Square square, Lines used = {}) { return {{square}, 0, used}; }

}  // namespace ringside::gyges
