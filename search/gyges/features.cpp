#include "search/gyges/traits.hpp"

#include "engine/gyges/families.hpp"
#include "engine/gyges/flood.hpp"
#include "engine/gyges/route.hpp"
#include "search/gyges/patterns.hpp"
#include "search/network/input_block.hpp"

namespace ringside {
namespace {

using namespace gyges;
using namespace gyges::patterns;
using Traits = GameTraits<Gyges>;

constexpr int kSquares = kRows * kFiles;
constexpr int kRowPatterns = 1 << kFiles;

namespace value {
constexpr InputBlock kRingBySquare{0, 3 * kSquares* kAccesses};
constexpr InputBlock kRingByRow = kRingBySquare.then(3 * kRows * 3 * kRoles);  // 3: whose nearest row, if any
constexpr InputBlock kReach = kRingByRow.then(2 * kRows * kRowPatterns);
constexpr InputBlock kNearestRows = kReach.then(kRows * kRows);
constexpr InputBlock kThreats = kNearestRows.then(2 * 3 * (kMostThreats + 1));
constexpr InputBlock kState = kThreats.then(4);  // threatened, null moves allowed
constexpr InputBlock kRingByLinks = kState.then(3 * kRows * kAccesses * kLinkPatterns);
constexpr InputBlock kRingByNeighbours = kRingByLinks.then(3 * kRows * kAccesses * kNeighbourhoods);
constexpr InputBlock kOrigins = kRingByNeighbours.then(2 * kRingMixes * 3);  // 3: how far they have advanced
static_assert(kOrigins.end() == Traits::kValueInputs);
}  // namespace value

// The inputs describe a family's eleven standing rings, and the outputs the twelfth.
namespace policy {
constexpr InputBlock kRingBySquare{0, 3 * kSquares* kRoles};
constexpr InputBlock kReach = kRingBySquare.then(2 * kRows * kRowPatterns);
constexpr InputBlock kNearestRows = kReach.then(kRows * kRows);
constexpr InputBlock kState = kNearestRows.then(3 * 4);  // size of the twelfth, who reaches a goal without it
constexpr InputBlock kRingByLinks = kState.then(3 * kRows * kAccesses * kLinkPatterns);
static_assert(kRingByLinks.end() == Traits::kPolicyInputs);

constexpr InputBlock kDropBySquare{0, 3 * kSquares* kAccesses};
constexpr InputBlock kDropByRow = kDropBySquare.then(3 * kRows * kRoles);
constexpr InputBlock kDropByLinks = kDropByRow.then(3 * kRows * kLinkPatterns * 3 * 3);
constexpr InputBlock kDropByNeighbours = kDropByLinks.then(3 * kRows * kNeighbourhoods * kAccesses);
static_assert(kDropByNeighbours.end() == Traits::kPolicyOutputs);
}  // namespace policy

/// Which empty squares of each row each side reaches.
void add_reach(const Board& board, const Survey& survey, InputBlock block, Features& features) {
  int first = 0;
  for (const Bitboard reach : {survey.mover.reach & board.empty(), survey.opponent.reach & board.empty()}) {
    for (int row = 1; row <= kRows; ++row, first += kRowPatterns) {
      features.push_back(block[first + static_cast<int>((reach >> (8 * row)) & (kRowPatterns - 1))]);
    }
  }
}

/// The squares from which a ring of this size would land on one that is not `controlled`.
Bitboard leading_beyond(const Board& board, Bitboard controlled, int size) {
  Board rings{};
  rings.by_size[size - 1] = board.occupied() & ~controlled;
  return series_ends(rings, board.empty());
}

void describe_family(const SafeFamily& safe, const Control& control, const std::array<Links, 3>& links,
                     Features& features) {
  const Board& standing = safe.family.standing;
  for (const Square square : Squares(standing.occupied())) {
    const int size = standing.size_at(square);
    const int role = control.role(safe.survey, size, square);
    const int kind = sized_row(size, square) * kAccesses + role % kAccesses;
    features.push_back(policy::kRingBySquare[sized_square(size, square) * kRoles + role]);
    features.push_back(policy::kRingByLinks[kind * kLinkPatterns + link_pattern(links[size - 1], square)]);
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
  const std::array<Links, 3> links = links_out(board);
  for (const Square square : Squares(board.occupied())) {
    const int size = board.size_at(square);
    const int role = control.role(floods, size, square);
    const int origin = has(floods.mover.origins, square) + 2 * has(floods.opponent.origins, square);
    features.push_back(value::kRingBySquare[sized_square(size, square) * kAccesses + role % kAccesses]);
    features.push_back(value::kRingByRow[(sized_row(size, square) * 3 + origin) * kRoles + role]);
    const int kind = sized_row(size, square) * kAccesses + role % kAccesses;
    features.push_back(value::kRingByLinks[kind * kLinkPatterns + link_pattern(links[size - 1], square)]);
    features.push_back(value::kRingByNeighbours[kind * kNeighbourhoods + neighbourhood(board, square)]);
  }
  add_reach(board, floods, value::kReach, features);
  features.push_back(
      value::kOrigins[origin_pattern(board, floods.mover.origins, nearest_row(floods.mover) - 1)]);
  features.push_back(value::kOrigins[kRingMixes * 3 + origin_pattern(board, floods.opponent.origins,
                                                                     kRows - nearest_row(floods.opponent))]);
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
    const Board& standing = family.standing;
    const std::array<Links, 3> out = links_out(standing);
    const Links in = links_in(standing);
    describe_family(families[i], control, out, group.features);

    const Bitboard mover_gains = leading_beyond(standing, control.mover, family.size);
    const Bitboard opponent_gains = leading_beyond(standing, control.opponent, family.size);
    const Bitboard forcing =
        (floods.mover.reach & kGoal) ? kBoard : control.mover & floods.mover.leads[family.size - 1];
    group.begin = count;
    for (const Square drop : Squares(family.drops)) {
      const int role = control.role(floods, family.size, drop);
      const int row = sized_row(family.size, drop);
      const int gains = has(mover_gains, drop) + 2 * has(opponent_gains, drop);
      candidates[count] = {family.move(drop), 0, (forcing & bit(drop)) != 0};
      sketch.codes[count++] = {
          policy::kDropBySquare[sized_square(family.size, drop) * kAccesses + role % kAccesses],
          policy::kDropByRow[row * kRoles + role],
          policy::kDropByLinks[(row * kLinkPatterns + link_pattern(out[family.size - 1], drop)) * 9 +
                               count_pattern(in, drop)],
          policy::kDropByNeighbours[(row * kNeighbourhoods + neighbourhood(standing, drop)) * kAccesses +
                                    gains]};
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
