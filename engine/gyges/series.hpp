#pragma once

#include <array>
#include <bit>
#include <span>

#include "engine/gyges/flood.hpp"

// The shapes that a series can have. They are drawn once, from a square in the middle of the bitboard, and
// rotated into place. A shape that leaves the board passes over padding, which is never empty.
namespace ringside::gyges {

struct Shape {
  Bitboard passed = 0;
  Lines lines;

  static constexpr int kDrawnFrom = 27;

  constexpr Shape starting_at(Square from) const {
    const int shift = (index_of(from) - kDrawnFrom) & 63;
    return {std::rotl(passed, shift), {std::rotl(lines.across, shift), std::rotl(lines.along, shift)}};
  }
};

namespace detail {

struct Ways {
  std::array<Shape, 3> ways{};  // no two squares are joined by more
  std::size_t count = 0;
};

using ShapesByEnd = std::array<Ways, 64>;

constexpr void draw_shapes(ShapesByEnd& table, int at, int steps_left, Shape series) {
  for (const int step : {8, 1, -1, -8}) {
    const Bitboard name = Bitboard{1} << (step > 0 ? at : at + step);
    const Lines line = step == 1 || step == -1 ? Lines{name, 0} : Lines{0, name};
    if (series.lines.overlaps(line)) continue;
    Shape longer{series.passed, series.lines | line};
    if (steps_left == 1) {
      Ways& shapes = table[at + step];
      shapes.ways[shapes.count++] = longer;
    } else {
      longer.passed |= Bitboard{1} << (at + step);
      draw_shapes(table, at + step, steps_left - 1, longer);
    }
  }
}

inline constexpr auto kShapes = [] {
  std::array<ShapesByEnd, 3> table{};
  for (const int size : kSizes) draw_shapes(table[size - 1], Shape::kDrawnFrom, size, {});
  return table;
}();

inline constexpr auto kEnds = [] {
  std::array<std::array<Bitboard, 3>, 64> table{};
  for (const Square from : Squares(kBoard)) {
    for (const int size : kSizes)
      table[index_of(from)][size - 1] = series_ends(Board{}.with(from, size), kBoard);
  }
  return table;
}();

}  // namespace detail

/// Where a series from `from` can end on an empty board. Series are reversible, so these are also the
/// squares from which one can end on `from`.
constexpr Bitboard ends_from(Square from, int size) { return detail::kEnds[index_of(from)][size - 1]; }

/// The series from `from` to `to`, which must be one of its ends. Each needs `starting_at(from)`.
constexpr std::span<const Shape> shapes_between(Square from, Square to, int size) {
  const detail::Ways& shapes = detail::kShapes[size - 1][Shape::kDrawnFrom + index_of(to) - index_of(from)];
  return {shapes.ways.data(), shapes.count};
}

}  // namespace ringside::gyges
