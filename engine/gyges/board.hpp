#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "engine/bits.hpp"

namespace ringside::gyges {

/// A set of squares, eight bits to a row. The padding stops a step, which is a plain shift, from wrapping
/// round an edge, and reversing the bytes swaps the two sides.
///
///     row 7   56 57 58 59 60 61  .  .     the goal that the attacker wants
///     row 6   48 49 50 51 52 53  .  .
///      ...
///     row 1    8  9 10 11 12 13  .  .     the attacker's home row
///     row 0    0  1  2  3  4  5  .  .     the attacker's own goal
///              a  b  c  d  e  f
using Bitboard = std::uint64_t;

enum class Square : std::uint8_t {};

inline constexpr int kFiles = 6;
inline constexpr int kRows = 6;
inline constexpr int kRings = 12;
inline constexpr std::array<int, 3> kSizes = {1, 2, 3};

inline constexpr Bitboard kBoard = 0x003F3F3F3F3F3F00;
inline constexpr Bitboard kGoal = 0x3F00000000000000;
inline constexpr Bitboard kOwnGoal = 0x000000000000003F;
inline constexpr Bitboard kFileA = 0x0101010101010101;  ///< with both goals

/// Rows count from 1 and files from 0.
constexpr Square square_at(int row, int file) { return static_cast<Square>(row * 8 + file); }
constexpr int index_of(Square square) { return static_cast<int>(square); }
constexpr int row_of(Square square) { return index_of(square) >> 3; }
constexpr int file_of(Square square) { return index_of(square) & 7; }
constexpr Bitboard bit(Square square) { return Bitboard{1} << index_of(square); }

constexpr Square flip(Square square) { return static_cast<Square>(index_of(square) ^ 56); }
constexpr Square mirror(Square square) { return square_at(row_of(square), kFiles - 1 - file_of(square)); }

constexpr Bitboard flip(Bitboard squares) { return __builtin_bswap64(squares); }
constexpr Bitboard mirror(Bitboard squares) {
  squares = ((squares & kFileA * 0b000111) << 3) | ((squares >> 3) & kFileA * 0b000111);
  return (squares & kFileA * 0b010010) | ((squares & kFileA * 0b001001) << 2) |
         ((squares >> 2) & kFileA * 0b001001);
}

/// The set must not be empty.
constexpr Square lowest(Bitboard squares) { return static_cast<Square>(std::countr_zero(squares)); }
constexpr Square highest(Bitboard squares) { return static_cast<Square>(63 - std::countl_zero(squares)); }

constexpr Bitboard row_mask(int row) { return Bitboard{0x3F} << (8 * row); }
constexpr Bitboard rows_below(int row) { return kBoard & ((Bitboard{1} << (8 * row)) - 1); }
constexpr Bitboard rows_up_to(int row) { return rows_below(row + 1); }

/// `for (Square square : Squares(set))` goes from the lowest to the highest.
using Squares = SetBits<Square, Bitboard>;

/// Where the rings stand, seen by a side that attacks upwards.
struct Board {
  std::array<Bitboard, 3> by_size;

  constexpr Bitboard rings(int size) const { return by_size[size - 1]; }
  constexpr Bitboard occupied() const { return by_size[0] | by_size[1] | by_size[2]; }
  constexpr Bitboard empty() const { return kBoard & ~occupied(); }

  /// 0 for an empty square.
  constexpr int size_at(Square square) const {
    const int index = index_of(square);
    return static_cast<int>((((by_size[0] | by_size[2]) >> index) & 1) +
                            2 * (((by_size[1] | by_size[2]) >> index) & 1));
  }

  /// The square must be empty.
  constexpr Board with(Square square, int size) const {
    const Bitboard ring = bit(square);
    return {{by_size[0] | (size == 1 ? ring : 0), by_size[1] | (size == 2 ? ring : 0),
             by_size[2] | (size == 3 ? ring : 0)}};
  }
  constexpr Board only(Bitboard squares) const {
    return {{by_size[0] & squares, by_size[1] & squares, by_size[2] & squares}};
  }
  constexpr Board without(Square square) const { return only(~bit(square)); }

  /// As the other side sees it. The files keep their order.
  constexpr Board flipped() const { return {{flip(by_size[0]), flip(by_size[1]), flip(by_size[2])}}; }
  constexpr Board mirrored() const { return {{mirror(by_size[0]), mirror(by_size[1]), mirror(by_size[2])}}; }

  friend constexpr bool operator==(const Board&, const Board&) = default;
};

}  // namespace ringside::gyges
