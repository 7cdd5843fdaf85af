#include "search/gyges/traits.hpp"

#include <algorithm>

#include "engine/gyges/families.hpp"
#include "engine/gyges/route.hpp"
#include "search/network/input_block.hpp"

namespace ringside {
namespace {

using namespace gyges;
using Traits = GameTraits<Gyges>;

constexpr int kSquares = kRows * kFiles;
constexpr int kRowPatterns = 1 << kFiles;
constexpr int kMostThreats = 5;

// A square's *access* says who controls it: 1 the mover, 2 the opponent, 3 both.
// Its *role* adds 4 if a ring there may lead to the mover's goal, and 8 if to the opponent's.
constexpr int kAccesses = 4;
constexpr int kRoles = 16;

namespace value {
constexpr InputBlock kRingBySquare{0, 3 * kSquares* kAccesses};
constexpr InputBlock kRingByRow = kRingBySquare.then(3 * kRows * 3 * kRoles);  // 3: whose nearest row, if any
constexpr InputBlock kReach = kRingByRow.then(2 * kRows * kRowPatterns);
constexpr InputBlock kNearestRows = kReach.then(kRows * kRows);
constexpr InputBlock kThreats = kNearestRows.then(2 * 3 * (kMostThreats + 1));
constexpr InputBlock kState = kThreats.then(4);  // threatened, null moves allowed
static_assert(kState.end() == Traits::kValueInputs);
}  // namespace value

// The inputs describe a family's eleven standing rings, and the outputs the twelfth.
namespace policy {
constexpr InputBlock kRingBySquare{0, 3 * kSquares* kRoles};
constexpr InputBlock kReach = kRingBySquare.then(2 * kRows * kRowPatterns);
constexpr InputBlock kNearestRows = kReach.then(kRows * kRows);
constexpr InputBlock kState = kNearestRows.then(3 * 4);  // size of the twelfth, who reaches a goal without it
static_assert(kState.end() == Traits::kPolicyInputs);

constexpr InputBlock kDropBySquare{0, 3 * kSquares* kAccesses};
constexpr InputBlock kDropByRow = kDropBySquare.then(3 * kRows * kRoles);
static_assert(kDropByRow.end() == Traits::kPolicyOutputs);
}  // namespace policy

int has(Bitboard squares, Square square) { return static_cast<int>((squares >> index_of(square)) & 1); }
int sized_row(int size, Square square) { return (size - 1) * kRows + row_of(square) - 1; }
int sized_square(int size, Square square) { return sized_row(size, square) * kFiles + file_of(square); }
int nearest_row(const Prospects& side) { return row_of(lowest(side.origins)); }

int nearest_rows(const Survey& survey) {
  return (nearest_row(survey.mover) - 1) * kRows + nearest_row(survey.opponent) - 1;
}

/// The squares on which each side could play a ring or bounce on it.
struct Control {
  Bitboard mover;
  Bitboard opponent;

  explicit Control(const Survey& survey)
      : mover(survey.mover.reach | rows_up_to(nearest_row(survey.mover))),
        opponent(survey.opponent.reach | (kBoard & ~rows_below(nearest_row(survey.opponent)))) {}

  int access(Square square) const { return has(mover, square) + 2 * has(opponent, square); }

  int role(const Survey& survey, int size, Square square) const {
    return access(square) + 4 * has(survey.mover.leads[size - 1], square) +
           8 * has(survey.opponent.leads[size - 1], square);
  }
};

/// How many squares there are on which one more ring of this size would give a side a way to its goal.
int threat_squares(const Board& board, Bitboard control, const Prospects& side, int size) {
  return std::min(count_bits(board.empty() & control & side.leads[size - 1]), kMostThreats);
}

/// Which empty squares of each row each side reaches.
void add_reach(const Board& board, const Survey& survey, InputBlock block, Features& features) {
  int first = 0;
  for (const Bitboard reach : {survey.mover.reach & board.empty(), survey.opponent.reach & board.empty()}) {
    for (int row = 1; row <= kRows; ++row, first += kRowPatterns) {
      features.push_back(block[first + static_cast<int>((reach >> (8 * row)) & (kRowPatterns - 1))]);
    }
  }
}

void describe_family(const SafeFamily& safe, const Control& control, Features& features) {
  const Board& standing = safe.family.standing;
  for (const Square square : Squares(standing.occupied())) {
    const int size = standing.size_at(square);
    features.push_back(
        policy::kRingBySquare[sized_square(size, square) * kRoles + control.role(safe.survey, size, square)]);
  }
  add_reach(standing, safe.survey, policy::kReach, features);
  features.push_back(policy::kNearestRows[nearest_rows(safe.survey)]);
  const int goals =
      ((safe.survey.mover.reach & kGoal) ? 1 : 0) + ((safe.survey.opponent.reach & kOwnGoal) ? 2 : 0);
  features.push_back(policy::kState[(safe.family.size - 1) * 4 + goals]);
}

}  // namespace

bool Traits::describe(const Position& position, Features& features) {
  const Board& board = position.board;
  const Survey floods = survey(board, Lifted::none);
  const Control control(floods);
  for (const Square square : Squares(board.occupied())) {
    const int size = board.size_at(square);
    const int role = control.role(floods, size, square);
    const int origin = has(floods.mover.origins, square) + 2 * has(floods.opponent.origins, square);
    features.push_back(value::kRingBySquare[sized_square(size, square) * kAccesses + role % kAccesses]);
    features.push_back(value::kRingByRow[(sized_row(size, square) * 3 + origin) * kRoles + role]);
  }
  add_reach(board, floods, value::kReach, features);
  features.push_back(value::kNearestRows[nearest_rows(floods)]);
  for (const int size : kSizes) {
    const int first = (size - 1) * 2 * (kMostThreats + 1);
    features.push_back(value::kThreats[first + threat_squares(board, control.mover, floods.mover, size)]);
    features.push_back(value::kThreats[first + kMostThreats + 1 +
                                       threat_squares(board, control.opponent, floods.opponent, size)]);
  }
  const bool threatened = (floods.opponent.reach & kOwnGoal) != 0;
  features.push_back(value::kState[(threatened ? 1 : 0) + (position.variant.allow_null_moves ? 2 : 0)]);
  return threatened;
}

void Traits::sketch(const Position& position, Candidates<Gyges>& candidates, MoveSketch& sketch) {
  SafeFamilies families;
  safe_families(position, families);
  sketch.groups.resize(families.size());
  std::uint16_t count = 0;
  for (std::size_t i = 0; i < families.size(); ++i) {
    const auto& [family, floods] = families[i];
    const Control control(floods);
    MoveSketch::Group& group = sketch.groups[i];
    group.features.clear();
    describe_family(families[i], control, group.features);

    const Bitboard forcing =
        (floods.mover.reach & kGoal) ? kBoard : control.mover & floods.mover.leads[family.size - 1];
    group.begin = count;
    for (const Square drop : Squares(family.drops)) {
      const int role = control.role(floods, family.size, drop);
      candidates[count] = {family.move(drop), 0, (forcing & bit(drop)) != 0};
      sketch.codes[count++] = {
          policy::kDropBySquare[sized_square(family.size, drop) * kAccesses + role % kAccesses],
          policy::kDropByRow[sized_row(family.size, drop) * kRoles + role]};
    }
    group.end = count;
  }
  candidates.resize(count);
  sketch.codes.resize(count);
}

Score Traits::hand_value(const Position& position) {
  // Rings that only one side can reach are this game's material.
  constexpr std::array<int, 3> kOwnRing = {190, 110, 80};
  constexpr int kReachedSquare = 14;
  constexpr int kThreatSquare = 16;
  constexpr int kTurn = 90;

  const Board& board = position.board;
  const Survey floods = survey(board, Lifted::none);
  const Control control(floods);
  int sum = kTurn + kReachedSquare * (count_bits(floods.mover.reach & kBoard) -
                                      count_bits(floods.opponent.reach & kBoard));
  for (const int size : kSizes) {
    const Bitboard rings = board.rings(size);
    sum += kOwnRing[size - 1] * (count_bits(rings & control.mover) - count_bits(rings & control.opponent));
    sum += kThreatSquare * (threat_squares(board, control.mover, floods.mover, size) -
                            threat_squares(board, control.opponent, floods.opponent, size));
  }
  return Score::estimate(sum);
}

int Traits::complexity(const Position& position, Move move) { return count_series(position, move); }

}  // namespace ringside
