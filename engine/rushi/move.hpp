#pragma once

#include <cstdint>
#include <optional>

#include "engine/rushi/board.hpp"

namespace ringside::rushi {

///     bits   14 13   12 .. 10   9 .. 5   4 .. 0
///            kind    piece      to       from
struct Move {
  enum class Kind : std::uint8_t { place = 1, swap, pass };

  std::uint32_t code;

  static constexpr Move place(Square from, Square to, Piece piece) {
    return make(Kind::place, from, to, piece);
  }
  static constexpr Move swap(Square square, Piece piece) { return make(Kind::swap, square, square, piece); }
  static constexpr Move pass() { return make(Kind::pass, Square{}, Square{}, Piece::none); }

  constexpr Kind kind() const { return static_cast<Kind>(code >> 13); }

  /// The square of the piece that is taken into the hand.
  constexpr Square from() const { return static_cast<Square>(code & 31); }

  /// Where the piece in hand goes: the same as `from()` in a swap.
  constexpr Square to() const { return static_cast<Square>((code >> 5) & 31); }

  /// What then stands on `to()`.
  constexpr Piece piece() const { return static_cast<Piece>((code >> 10) & 7); }

  /// Nothing unless an arrow is put down and stays unlocked.
  constexpr std::optional<Facing> facing() const {
    if (!is_arrow(piece())) return std::nullopt;
    return facing_of(piece());
  }

  friend constexpr bool operator==(Move, Move) = default;

 private:
  static constexpr Move make(Kind kind, Square from, Square to, Piece piece) {
    return {static_cast<std::uint32_t>(static_cast<int>(kind) << 13 | static_cast<int>(piece) << 10 |
                                       index_of(to) << 5 | index_of(from))};
  }
};

}  // namespace ringside::rushi
