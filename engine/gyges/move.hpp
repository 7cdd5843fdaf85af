#pragma once

#include <cstdint>

#include "engine/gyges/board.hpp"

namespace ringside::gyges {

/// A move, with its squares as the mover sees them: North's are flipped.
///
///     bits   25 24   23 .. 18   17 .. 12   11 .. 6   5 .. 0
///            kind               drop       to        from
///            kind    a set-up: the ring size on each of twelve squares, two bits each, a1 lowest
struct Move {
  enum class Kind : std::uint8_t { plain, punch, goal, setup };

  std::uint32_t code;

  static constexpr Move plain(Square from, Square to) { return make(Kind::plain, from, to, to); }
  static constexpr Move punch(Square from, Square to, Square drop) {
    return make(Kind::punch, from, to, drop);
  }
  static constexpr Move goal(Square from) { return make(Kind::goal, from, Square{}, Square{}); }

  /// The rings must stand on rows 1 and 2.
  static constexpr Move setup(const Board& rings) {
    std::uint32_t bits = static_cast<std::uint32_t>(Kind::setup) << 24;
    for (const Square square : Squares(rings.occupied()))
      bits |= rings.size_at(square) << setup_shift(square);
    return {bits};
  }

  constexpr Kind kind() const { return static_cast<Kind>(code >> 24); }
  constexpr Square from() const { return static_cast<Square>(code & 63); }
  constexpr Square to() const { return static_cast<Square>((code >> 6) & 63); }

  /// The square that becomes occupied: where a punched ring is put, or else `to()`.
  constexpr Square drop() const { return static_cast<Square>((code >> 12) & 63); }

  /// The six rings of a set-up.
  constexpr Board setup_rings() const {
    Board rings{};
    for (const Square square : Squares(rows_up_to(2))) {
      rings = rings.with(square, static_cast<int>((code >> setup_shift(square)) & 3));
    }
    return rings;
  }

  friend constexpr bool operator==(Move, Move) = default;

 private:
  static constexpr Move make(Kind kind, Square from, Square to, Square drop) {
    return {static_cast<std::uint32_t>(static_cast<int>(kind) << 24 | index_of(drop) << 12 |
                                       index_of(to) << 6 | index_of(from))};
  }
  static constexpr int setup_shift(Square square) {
    return 2 * ((row_of(square) - 1) * kFiles + file_of(square));
  }
};

}  // namespace ringside::gyges
