#include "search/rushi/race.hpp"

#include <cstdlib>

namespace ringside::rushi {
namespace {

constexpr Bitboard kDarkSquares = 0b010101'101010'010101'101010'010101;

constexpr int kRowToClimb = 100;
constexpr int kFileToCross = 35;
constexpr int kBlockedPiece = 30;  // it cannot climb with its next move
constexpr int kBlockedFile = 25;   // the opponent still holds its square of the far row
constexpr int kWrongColour = 50;   // an X whose colour has no open square left on the far row
constexpr int kLatePiece = 150;    // on the back row, when there is barely time to leave
constexpr int kHopelessPiece = 1500;

/// What a piece adds to a word that has a byte for the pieces of each file, and above those a sum of rows.
constexpr auto kPackedCounts = [] {
  std::array<std::uint64_t, kSquares> counts{};
  for (const Square square : Squares(kBoard)) {
    const std::uint64_t row = row_of(square) - 1;
    counts[index_of(square)] = std::uint64_t{1} << (8 * file_of(square)) | row << (8 * kFiles);
  }
  return counts;
}();

int blocked_pieces(const Position& position, Side side) {
  const Army& army = position.army(side);
  const Bitboard below_empty = behind_empty(position, side);
  const Bitboard straight =
      army.pieces(Piece::cross) | army.pieces(side == Side::first ? Piece::north : Piece::south);
  const Bitboard free =
      (straight & below_empty) | (army.pieces(Piece::x) & (east(below_empty) | west(below_empty)));
  return count_bits(army.unlocked() & ~free);
}

int wrong_colours(const Army& army, Bitboard open) {
  const Bitboard served =
      ((open & kDarkSquares) ? kDarkSquares : 0) | ((open & ~kDarkSquares) ? ~kDarkSquares : 0);
  return count_bits(army.pieces(Piece::x) & ~served);
}

int deadline_cost(const Position& position, Side side) {
  const int late = count_bits(position.army(side).occupied() & back_row(side));
  const int moves_left = (kDeadline - position.count + (position.side == side ? 1 : 0)) / 2;
  if (late > moves_left) return kHopelessPiece * late;
  return 2 * late + 2 > moves_left ? kLatePiece * late : 0;
}

}  // namespace

Race::Race(const Position& position, Side side) {
  std::uint64_t counts = 0;
  for (const Square square : Squares(position.army(side).occupied()))
    counts += kPackedCounts[index_of(square)];
  const auto rows_above_first = static_cast<int>(counts >> (8 * kFiles));
  rows = side == Side::first ? kPiecesOnBoard * (kRows - 1) - rows_above_first : rows_above_first;

  // Whatever the files so far have too many or too few of must cross their eastern edge.
  int surplus = 0;
  for (int file = 0; file < kFiles; ++file, counts >>= 8) {
    surplus += static_cast<int>(counts & 0xFF) - 1;
    files += std::abs(surplus);
  }
}

int race_cost(const Position& position, Side side) {
  const Army& army = position.army(side);
  const Race race(position, side);
  const Bitboard open = far_row(side) & ~army.locked();
  return kRowToClimb * race.rows + kFileToCross * race.files +
         kBlockedPiece * blocked_pieces(position, side) +
         kBlockedFile * count_bits(open & position.occupied()) + kWrongColour * wrong_colours(army, open) +
         deadline_cost(position, side);
}

}  // namespace ringside::rushi
