// `Front` with a flood in each lane. Highway includes this file once for each instruction set, which is why
// its guard toggles.
#if defined(RINGSIDE_VECTOR_FRONT) == defined(HWY_TARGET_TOGGLE)
#ifdef RINGSIDE_VECTOR_FRONT
#undef RINGSIDE_VECTOR_FRONT
#else
#define RINGSIDE_VECTOR_FRONT
#endif

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ringside::gyges::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

template <class V>
struct VectorFront {
  V north, south, east, west;

  HWY_INLINE VectorFront step(V fresh) const {
    const V vertical = hn::Or3(east, west, fresh);
    const V horizontal = hn::Or3(north, south, fresh);
    return {hn::ShiftLeft<8>(hn::Or(north, vertical)), hn::ShiftRight<8>(hn::Or(south, vertical)),
            hn::ShiftLeft<1>(hn::Or(east, horizontal)), hn::ShiftRight<1>(hn::Or(west, horizontal))};
  }
  HWY_INLINE VectorFront only(V open) const {
    return {hn::And(north, open), hn::And(south, open), hn::And(east, open), hn::And(west, open)};
  }

  /// This, and what `other` has on the `squares`.
  HWY_INLINE VectorFront with(const VectorFront& other, V squares) const {
    return {hn::OrAnd(north, other.north, squares), hn::OrAnd(south, other.south, squares),
            hn::OrAnd(east, other.east, squares), hn::OrAnd(west, other.west, squares)};
  }
  HWY_INLINE V squares() const { return hn::Or(hn::Or3(north, south, east), west); }
  HWY_INLINE V differences(const VectorFront& other) const {
    return hn::Or(
        hn::Or3(hn::Xor(north, other.north), hn::Xor(south, other.south), hn::Xor(east, other.east)),
        hn::Xor(west, other.west));
  }
};

template <class D>
HWY_INLINE VectorFront<hn::Vec<D>> no_front(D d) {
  return {hn::Zero(d), hn::Zero(d), hn::Zero(d), hn::Zero(d)};
}

template <class D>
HWY_INLINE bool all_empty(D d, hn::Vec<D> squares) {
  return hn::AllTrue(d, hn::Eq(squares, hn::Zero(d)));
}

}  // namespace ringside::gyges::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
