#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "engine/bits.hpp"
#include "engine/result.hpp"

namespace ringside::rushi {

/// A set of squares, six bits to a row, always as Blue sees the board.
///
///     row 5   24 25 26 27 28 29     Green's back row
///      ...
///     row 1    0  1  2  3  4  5     Blue's back row
///              a  b  c  d  e  f
using Bitboard = std::uint32_t;

enum class Square : std::uint8_t {};

inline constexpr int kFiles = 6;
inline constexpr int kRows = 5;
inline constexpr int kSquares = kFiles * kRows;
inline constexpr int kPiecesOnBoard = 6;  ///< of each side, whose seventh is in hand

inline constexpr Bitboard kBoard = (Bitboard{1} << kSquares) - 1;
inline constexpr Bitboard kFileA = 0b000001'000001'000001'000001'000001;
inline constexpr Bitboard kFileF = kFileA << (kFiles - 1);

/// Rows count from 1 and files from 0.
constexpr Square square_at(int row, int file) { return static_cast<Square>((row - 1) * kFiles + file); }
constexpr int index_of(Square square) { return static_cast<int>(square); }
constexpr int row_of(Square square) { return index_of(square) / kFiles + 1; }
constexpr int file_of(Square square) { return index_of(square) % kFiles; }
constexpr Bitboard bit(Square square) { return Bitboard{1} << index_of(square); }
constexpr Square mirror(Square square) { return square_at(row_of(square), kFiles - 1 - file_of(square)); }
constexpr Square flip(Square square) { return square_at(kRows + 1 - row_of(square), file_of(square)); }

constexpr Bitboard row_mask(int row) { return Bitboard{0x3F} << (kFiles * (row - 1)); }
constexpr Bitboard back_row(Side side) { return row_mask(side == Side::first ? 1 : kRows); }
constexpr Bitboard far_row(Side side) { return back_row(other(side)); }

constexpr Bitboard north(Bitboard squares) { return (squares << kFiles) & kBoard; }
constexpr Bitboard south(Bitboard squares) { return squares >> kFiles; }
constexpr Bitboard east(Bitboard squares) { return (squares & ~kFileF) << 1; }
constexpr Bitboard west(Bitboard squares) { return (squares & ~kFileA) >> 1; }

/// `for (Square square : Squares(set))` goes from the lowest to the highest.
using Squares = SetBits<Square, Bitboard>;

/// North is towards row 5 and east towards file f, for both sides.
enum class Facing : std::uint8_t { north, east, south, west };
inline constexpr std::array kFacings = {Facing::north, Facing::east, Facing::south, Facing::west};

/// What stands on a square. The last four are the single arrow.
enum class Piece : std::uint8_t { none, cross, x, locked, north, east, south, west };

/// What is held in hand, where an arrow has no facing.
enum class Hand : std::uint8_t { arrow, cross, x };

constexpr bool is_arrow(Piece piece) { return piece >= Piece::north; }
constexpr Piece arrow(Facing facing) { return static_cast<Piece>(4 + static_cast<int>(facing)); }

/// The piece must be an arrow.
constexpr Facing facing_of(Piece piece) { return static_cast<Facing>(static_cast<int>(piece) - 4); }

/// The piece must be unlocked.
constexpr Hand taken_up(Piece piece) { return is_arrow(piece) ? Hand::arrow : static_cast<Hand>(piece); }

/// The facing matters only to an arrow.
constexpr Piece put_down(Hand hand, Facing facing) {
  return hand == Hand::arrow ? arrow(facing) : static_cast<Piece>(hand);
}

constexpr Piece mirror(Piece piece) {
  if (piece == Piece::east) return Piece::west;
  return piece == Piece::west ? Piece::east : piece;
}

/// One side's pieces on the board.
struct Army {
  std::array<Bitboard, 3> planes;  ///< plane i holds bit i of each square's `Piece`

  constexpr Bitboard occupied() const { return planes[0] | planes[1] | planes[2]; }
  constexpr Bitboard locked() const { return pieces(Piece::locked); }
  constexpr Bitboard unlocked() const { return occupied() & ~locked(); }

  constexpr Bitboard pieces(Piece piece) const {
    const int code = static_cast<int>(piece);
    return (code & 1 ? planes[0] : ~planes[0]) & (code & 2 ? planes[1] : ~planes[1]) &
           (code & 4 ? planes[2] : ~planes[2]) & kBoard;
  }

  constexpr Piece at(Square square) const {
    const int index = index_of(square);
    return static_cast<Piece>(((planes[0] >> index) & 1) | ((planes[1] >> index) & 1) << 1 |
                              ((planes[2] >> index) & 1) << 2);
  }

  /// Replaces whatever this side has there.
  constexpr void set(Square square, Piece piece) {
    const auto code = static_cast<Bitboard>(piece);
    for (int i = 0; i < 3; ++i)
      planes[i] = (planes[i] & ~bit(square)) | ((code >> i) & 1) << index_of(square);
  }

  /// The squares, empty or not, that the pieces on `sources` point at.
  constexpr Bitboard pointed_at(Bitboard sources = kBoard) const {
    const Bitboard crosses = pieces(Piece::cross) & sources;
    const Bitboard beside_x = east(pieces(Piece::x) & sources) | west(pieces(Piece::x) & sources);
    return north(crosses | beside_x | (pieces(Piece::north) & sources)) |
           south(crosses | beside_x | (pieces(Piece::south) & sources)) |
           east(crosses | (pieces(Piece::east) & sources)) | west(crosses | (pieces(Piece::west) & sources));
  }

  friend constexpr bool operator==(const Army&, const Army&) = default;
};

}  // namespace ringside::rushi
