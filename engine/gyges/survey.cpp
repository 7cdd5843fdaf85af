#include "engine/gyges/survey.hpp"

#include "engine/gyges/flood.hpp"
#include "engine/simd.hpp"

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/gyges/survey.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "engine/gyges/vector_front-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace ringside::gyges::HWY_NAMESPACE {

// The lanes are: mover forwards, opponent forwards, mover backwards, opponent backwards.
constexpr std::size_t kLanes = 4;
constexpr Bitboard kAll = ~Bitboard{0};
alignas(32) constexpr std::array<Bitboard, kLanes> kForwards = {kAll, kAll, 0, 0};
alignas(32) constexpr std::array<Bitboard, kLanes> kMovers = {kAll, 0, kAll, 0};
alignas(32) constexpr std::array<Bitboard, kLanes> kGoals = {0, 0, kGoal, kOwnGoal};

/// Both directions take three steps a round. Forwards, rings join by size and land after the third step;
/// backwards, all start together and meet the rings of each size after that many steps.
void survey_lanes(const Board& board, Bitboard liftable, Survey& out) {
  const hn::CappedTag<Bitboard, kLanes> d;
  alignas(32) std::array<std::array<Bitboard, kLanes>, 3> after;
  for (std::size_t lane = 0; lane < kLanes; lane += hn::Lanes(d)) {
    const auto forwards = hn::Load(d, &kForwards[lane]);
    const auto movers = hn::Load(d, &kMovers[lane]);
    const auto origins = hn::Or(hn::And(movers, hn::Set(d, out.mover.origins)),
                                hn::AndNot(movers, hn::Set(d, out.opponent.origins)));
    const auto open = hn::Or(hn::Set(d, board.empty()), hn::And(origins, hn::Set(d, liftable)));
    const auto springs = hn::Or(hn::AndNot(origins, hn::Set(d, board.occupied())), hn::And(origins, open));
    const auto ones = hn::Set(d, board.rings(1));
    const auto twos = hn::Set(d, board.rings(2));
    const auto threes = hn::Set(d, board.rings(3));
    const auto join1 = hn::Or(threes, hn::Not(forwards));
    const auto join2 = hn::And(twos, forwards);
    const auto join3 = hn::And(ones, forwards);
    const auto meet1 = hn::AndNot(forwards, hn::And(ones, springs));
    const auto meet2 = hn::AndNot(forwards, hn::And(twos, springs));
    const auto meet3 = hn::And(hn::Or3(threes, join2, join3), springs);
    const auto starts = hn::OrAnd(hn::Load(d, &kGoals[lane]), origins, forwards);

    auto after1 = hn::Zero(d), after2 = after1, after3 = after1;
    for (auto bouncing = no_front(d);;) {
      const auto first = bouncing.only(join1).step(hn::And(starts, join1));
      const auto second = bouncing.only(join2).with(first, open).step(hn::And(starts, join2));
      const auto third = bouncing.only(join3).with(second, open).step(hn::And(starts, join3));
      const auto met = first.only(meet1).with(second, meet2).with(third, meet3);
      after1 = first.squares();
      after2 = second.squares();
      after3 = third.squares();
      if (all_empty(d, met.differences(bouncing))) break;
      bouncing = met;
    }
    hn::Store(after1, d, &after[0][lane]);
    hn::Store(after2, d, &after[1][lane]);
    hn::Store(after3, d, &after[2][lane]);
  }
  out.mover.reach = after[2][0] & (kBoard | kGoal);
  out.opponent.reach = after[2][1] & (kBoard | kOwnGoal);
  for (std::size_t size = 0; size < after.size(); ++size) {
    out.mover.leads[size] = after[size][2] & kBoard;
    out.opponent.leads[size] = after[size][3] & kBoard;
  }
}

}  // namespace ringside::gyges::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ringside::gyges {
namespace {

HWY_EXPORT(survey_lanes);

Prospects portable_prospects(const Board& board, Bitboard liftable) {
  const Bitboard origins = nearest_rings(board.occupied());
  const Bitboard open = board.empty() | (origins & liftable);
  const Bitboard springs = board.occupied() & ~(origins & ~liftable);
  return {origins, flood(board, origins, springs, open), flood_back(board, springs, open)};
}

Prospects flipped(const Prospects& side) {
  return {
      flip(side.origins), flip(side.reach), {flip(side.leads[0]), flip(side.leads[1]), flip(side.leads[2])}};
}

}  // namespace

Survey survey(const Board& board, Lifted lifted) {
  const Bitboard liftable = lifted == Lifted::any ? kBoard : 0;
  Survey out;
  if (simd::portable()) {
    out.mover = portable_prospects(board, liftable);
    out.opponent = flipped(portable_prospects(board.flipped(), liftable));
  } else {
    out.mover.origins = nearest_rings(board.occupied());
    out.opponent.origins = flip(nearest_rings(flip(board.occupied())));
    HWY_DYNAMIC_DISPATCH(survey_lanes)(board, liftable, out);
  }
  return out;
}

}  // namespace ringside::gyges
#endif
