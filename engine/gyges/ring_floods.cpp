#include "engine/gyges/ring_floods.hpp"

#include <span>

#include "engine/gyges/flood.hpp"
#include "engine/simd.hpp"

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/gyges/ring_floods.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "engine/gyges/vector_front-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace ringside::gyges::HWY_NAMESPACE {

/// Replaces the origin in each lane by its flood. Most rows have few rings, and need only the first lanes.
void flood_lanes(const Board& board, Bitboard enough, RingFloods& out) {
  const hn::CappedTag<Bitboard, 8> d;
  const auto ones = hn::Set(d, board.rings(1));
  const auto twos = hn::Set(d, board.rings(2));
  const auto threes = hn::Set(d, board.rings(3));
  for (std::size_t lane = 0; lane < kFiles && out.lanes[lane] != 0; lane += hn::Lanes(d)) {
    const auto origin = hn::Load(d, &out.lanes[lane]);
    const auto open = hn::Or(hn::Set(d, board.empty()), origin);
    const auto springs = hn::AndNot(origin, hn::Set(d, board.occupied()));
    for (auto bouncing = no_front(d);;) {
      const auto first = bouncing.only(threes).step(hn::And(origin, threes));
      const auto second = bouncing.only(twos).with(first, open).step(hn::And(origin, twos));
      const auto last = bouncing.only(ones).with(second, open).step(hn::And(origin, ones));
      const auto reach = hn::And(last.squares(), hn::Set(d, kBoard | kGoal));
      if (all_empty(d, hn::And(last.differences(bouncing), springs)) ||
          !all_empty(d, hn::And(reach, hn::Set(d, enough)))) {
        hn::Store(reach, d, &out.lanes[lane]);
        break;
      }
      bouncing = last.only(springs);
    }
  }
}

}  // namespace ringside::gyges::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ringside::gyges {

HWY_EXPORT(flood_lanes);

RingFloods flood_each(const Board& board, Bitboard origins, Bitboard enough) {
  RingFloods floods{{}, origins};
  for (Bitboard& lane : std::span(floods.lanes).first<kFiles>()) {
    lane = origins & -origins;
    origins ^= lane;
  }
  if (!simd::portable()) {
    HWY_DYNAMIC_DISPATCH(flood_lanes)(board, enough, floods);
    return floods;
  }
  for (Bitboard& lane : floods.lanes) {
    if (lane != 0) lane = flood(board, lane, board.occupied() ^ lane, board.empty() | lane, enough);
  }
  return floods;
}

}  // namespace ringside::gyges
#endif
