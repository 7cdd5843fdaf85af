#include "search/rushi/traits.hpp"

#include <algorithm>

#include "search/network/input_block.hpp"
#include "search/rushi/race.hpp"

namespace ringside {
namespace {

using namespace rushi;
using Traits = GameTraits<Rushi>;

constexpr int kPieceKinds = 7;
constexpr int kHands = 3;
constexpr int kRowPatterns = 1 << kFiles;
constexpr int kMostLead = 8;
constexpr int kMostFiles = 7;
constexpr int kCountedFrom = 60;  // earlier moves are counted in tens
constexpr int kCounts = kCountedFrom / 10 + kDeadline - kCountedFrom + 1;

constexpr int kOutlooks = kPieceKinds * (kRows - 1) * kHands * 2 * 3;
constexpr int kMostOfKind = 4;
constexpr int kMixes = (kMostOfKind + 1) * (kMostOfKind + 1) * (kMostOfKind + 1) * kHands;

constexpr InputBlock kPieces{0, 2 * kPieceKinds* kSquares};
constexpr InputBlock kTargets = kPieces.then(2 * kRows * kRowPatterns);
constexpr InputBlock kCrossings = kTargets.then(2 * (kMostFiles + 1));
constexpr InputBlock kHandsAndBans = kCrossings.then(kHands * kHands * 4);
constexpr InputBlock kCountAndBackRows = kHandsAndBans.then(kCounts * 3 * 3);
constexpr InputBlock kLocked = kCountAndBackRows.then(kPiecesOnBoard * kPiecesOnBoard);
constexpr InputBlock kLead = kLocked.then(2 * kMostLead + 1);
constexpr InputBlock kOutlook = kLead.then(2 * kOutlooks);
constexpr InputBlock kMix = kOutlook.then(2 * kMixes);
static_assert(kMix.end() == Traits::kValueInputs);

constexpr InputBlock kDeparture{0, kSquares * 9 * kHands};  // 9: the direction, which for a swap is none
constexpr InputBlock kArrival = kDeparture.then(kSquares * kPieceKinds * kHands);
constexpr InputBlock kPass = kArrival.then(1);
constexpr InputBlock kOutlookLeft = kPass.then(kOutlooks);
constexpr InputBlock kOutlookGained = kOutlookLeft.then(kOutlooks);
static_assert(kOutlookGained.end() == Traits::kPolicyOutputs);

/// Numbers squares and pieces as the mover sees them, so that one network serves both sides.
struct View {
  bool flipped;

  Square turn(Square square) const { return flipped ? flip(square) : square; }
  int square(Square square) const { return index_of(turn(square)); }

  int piece(Piece piece) const {
    if (flipped && (piece == Piece::north || piece == Piece::south)) {
      piece = piece == Piece::north ? Piece::south : Piece::north;
    }
    return static_cast<int>(piece) - 1;
  }

  int row_pattern(Bitboard squares, int row) const {
    return static_cast<int>(squares >> square(square_at(row, 0))) & (kRowPatterns - 1);
  }
};

/// A piece by kind and row, with its side's hand and the empty squares of the three ahead of it.
int outlook(const Position& position, Side side, Piece piece, Square square, Hand hand) {
  const View view{side == Side::second};
  const Bitboard free = behind_empty(position, side);
  const auto has = [&](Bitboard squares) { return static_cast<int>((squares >> index_of(square)) & 1); };
  const int kind = view.piece(piece) * (kRows - 1) + std::min(row_of(view.turn(square)), kRows - 1) - 1;
  return ((kind * kHands + static_cast<int>(hand)) * 2 + has(free)) * 3 + has(east(free)) + has(west(free));
}

/// How many arrows, crosses and Xs a side has in play, and its hand.
int mix(const Army& army, Hand hand) {
  const Bitboard crosses = army.pieces(Piece::cross);
  const Bitboard xs = army.pieces(Piece::x);
  int counts = 0;
  for (const Bitboard pieces : {army.unlocked() & ~(crosses | xs), crosses, xs})
    counts = counts * (kMostOfKind + 1) + std::min(count_bits(pieces), kMostOfKind);
  return counts * kHands + static_cast<int>(hand);
}

void describe_side(const Position& position, Side side, const Race& race, Features& features) {
  const View view{position.side == Side::second};
  const int owner = side == position.side ? 0 : 1;
  const Army& army = position.army(side);
  for (const Square square : Squares(army.occupied())) {
    features.push_back(
        kPieces[(owner * kPieceKinds + view.piece(army.at(square))) * kSquares + view.square(square)]);
  }
  const Hand hand = position.hand(side);
  for (const Square square : Squares(army.unlocked()))
    features.push_back(kOutlook[owner * kOutlooks + outlook(position, side, army.at(square), square, hand)]);
  features.push_back(kMix[owner * kMixes + mix(army, hand)]);
  const Bitboard targets = position.targets(side);
  for (int row = 1; row <= kRows; ++row) {
    features.push_back(kTargets[(owner * kRows + row - 1) * kRowPatterns + view.row_pattern(targets, row)]);
  }
  features.push_back(kCrossings[owner * (kMostFiles + 1) + std::min(race.files, kMostFiles)]);
}

int late_pieces(const Position& position, Side side) {
  return std::min(count_bits(position.army(side).occupied() & back_row(side)), 2);
}

int count_class(int count) {
  return count < kCountedFrom ? count / 10 : kCountedFrom / 10 + std::min(count, kDeadline) - kCountedFrom;
}

MoveCode code_of(const Position& position, Move move) {
  if (move.kind() == Move::Kind::pass) return {kPass[0]};
  const View view{position.side == Side::second};
  const Square from = view.turn(move.from());
  const Square to = view.turn(move.to());
  const int direction = (row_of(to) - row_of(from) + 1) * 3 + file_of(to) - file_of(from) + 1;
  const Hand held = position.hand(position.side);
  const Piece lifted = position.army(position.side).at(move.from());
  const Hand taken = taken_up(lifted);
  return {
      kDeparture[(index_of(from) * 9 + direction) * kHands + static_cast<int>(held)],
      kArrival[(index_of(to) * kPieceKinds + view.piece(move.piece())) * kHands + static_cast<int>(taken)],
      kOutlookLeft[outlook(position, position.side, lifted, move.from(), held)],
      kOutlookGained[outlook(position, position.side, move.piece(), move.to(), taken)]};
}

}  // namespace

bool Traits::describe(const Position& position, Features& features) {
  const Side mover = position.side;
  const Side opponent = other(mover);
  const Race ours(position, mover);
  const Race theirs(position, opponent);
  describe_side(position, mover, ours, features);
  describe_side(position, opponent, theirs, features);

  const int hands =
      static_cast<int>(position.hand(mover)) * kHands + static_cast<int>(position.hand(opponent));
  const int bans = (position.may_swap(mover) ? 0 : 1) + (position.may_swap(opponent) ? 0 : 2);
  const int late = late_pieces(position, mover) * 3 + late_pieces(position, opponent);
  features.push_back(kHandsAndBans[hands * 4 + bans]);
  features.push_back(kCountAndBackRows[count_class(position.count) * 9 + late]);
  features.push_back(
      kLocked[position.locked_count(mover) * kPiecesOnBoard + position.locked_count(opponent)]);
  features.push_back(kLead[std::clamp(theirs.rows - ours.rows, -kMostLead, kMostLead) + kMostLead]);
  return Rushi::threatened(position);
}

void Traits::sketch(const Position& position, Candidates<Rushi>& candidates, MoveSketch& sketch) {
  MoveList<Rushi> moves;
  Rushi::safe_moves(position, moves);
  candidates.clear();
  sketch.codes.clear();
  const bool near_home = position.locked_count(position.side) >= kPiecesOnBoard - 2;
  for (const Move move : moves) {
    const auto threatens = [&](const Position& after) { return !ending(after) && Rushi::threatened(after); };
    candidates.push_back({move, 0, near_home && threatens(play(position, move))});
    sketch.codes.push_back(code_of(position, move));
  }
  sketch.groups.resize(1);
  MoveSketch::Group& group = sketch.groups[0];
  group.features.clear();
  describe(position, group.features);
  group.begin = 0;
  group.end = static_cast<std::uint16_t>(moves.size());
}

Score Traits::hand_value(const Position& position) {
  constexpr int kTurn = 50;
  return Score::estimate(kTurn + race_cost(position, other(position.side)) -
                         race_cost(position, position.side));
}

}  // namespace ringside
