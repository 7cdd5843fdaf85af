#include <algorithm>

#include "engine/simd.hpp"
#include "search/network/network.hpp"

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "search/network/inference.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ringside::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

// Every width is a multiple of two of the widest vectors.
using Narrow = hn::CappedTag<std::int16_t, NetworkShape::kWidthStep / 2>;
constexpr std::size_t kLanes = hn::MaxLanes(Narrow());

/// Computes `Count` vectors of hidden units at a time, which stay in registers, and then any that are left.
template <std::size_t Count = 8>
HWY_INLINE void first_layer(const std::int16_t* weights, std::size_t width, const Features& features,
                            std::int16_t* hidden, std::size_t unit = 0) {
  const Narrow d;
  for (; unit + Count * kLanes <= width; unit += Count * kLanes) {
    // The members of std::array are not compiled for Highway's target.
    hn::Vec<Narrow> sums[Count];  // NOLINT(modernize-avoid-c-arrays)
    for (auto& sum : sums) sum = hn::Zero(d);
    for (const Feature feature : features) {
      const std::int16_t* row = weights + feature * width + unit;
      for (std::size_t i = 0; i < Count; ++i) sums[i] = hn::Add(sums[i], hn::Load(d, row + i * kLanes));
    }
    for (std::size_t i = 0; i < Count; ++i) {
      hn::Store(hn::Clamp(sums[i], hn::Zero(d), hn::Set(d, 1 << Network::kActivationBits)), d,
                hidden + unit + i * kLanes);
    }
  }
  if constexpr (Count > 2) first_layer<Count - 2>(weights, width, features, hidden, unit);
}

#if HWY_TARGET == HWY_SCALAR
using Wide = hn::CappedTag<std::int32_t, 1>;
#else
using Wide = hn::RepartitionToWide<Narrow>;
#endif

/// Adds the products of `a` and `b` to the lanes of `sum`, in whatever order suits the processor.
HWY_INLINE hn::Vec<Wide> multiply_add(hn::Vec<Narrow> a, hn::Vec<Narrow> b, hn::Vec<Wide> sum) {
  auto rest = hn::Zero(Wide());
  sum = hn::ReorderWidenMulAccumulate(Wide(), a, b, sum, rest);
  return hn::Add(sum, rest);
}

HWY_INLINE std::int32_t total(hn::Vec<Wide> sum) { return hn::GetLane(hn::SumOfLanes(Wide(), sum)); }

void vector_head(const Network& network, const Features& features, std::int32_t* head) {
  const Narrow d;
  const std::size_t width = network.shape().value_width;
  alignas(64) std::array<std::int16_t, NetworkShape::kMaxWidth> hidden;
  first_layer(network.weights(Layer::value_in).data(), width, features, hidden.data());

  const std::int16_t* rows = network.weights(Layer::head).data();
  for (int unit = 0; unit < network.shape().head_width; unit += 4, rows += 4 * width) {
    auto sum0 = hn::Zero(Wide()), sum1 = sum0, sum2 = sum0, sum3 = sum0;
    for (std::size_t i = 0; i < width; i += kLanes) {
      const auto input = hn::Load(d, &hidden[i]);
      sum0 = multiply_add(input, hn::Load(d, rows + i), sum0);
      sum1 = multiply_add(input, hn::Load(d, rows + width + i), sum1);
      sum2 = multiply_add(input, hn::Load(d, rows + 2 * width + i), sum2);
      sum3 = multiply_add(input, hn::Load(d, rows + 3 * width + i), sum3);
    }
    head[unit] = total(sum0);
    head[unit + 1] = total(sum1);
    head[unit + 2] = total(sum2);
    head[unit + 3] = total(sum3);
  }
}

void vector_policy(const Network& network, const MoveSketch& sketch, int* sums) {
  const Narrow d;
  const std::size_t width = network.shape().policy_width;
  const std::int16_t* outputs = network.weights(Layer::policy_out).data();
  alignas(64) std::array<std::int16_t, NetworkShape::kMaxWidth> hidden;
  for (const MoveSketch::Group& group : sketch.groups) {
    first_layer(network.weights(Layer::policy_in).data(), width, group.features, hidden.data());
    for (const MoveCode code : sketch.codes_of(group)) {
      auto sum = hn::Zero(Wide());
      for (std::size_t block = 0; block < width; block += NetworkShape::kWidthStep) {
        for (std::size_t i = block; i < block + NetworkShape::kWidthStep; i += kLanes) {
          auto weights = hn::Zero(d);
          for (const std::size_t part : code)
            weights = hn::Add(weights, hn::Load(d, outputs + part * width + i));
          sum = multiply_add(hn::Load(d, &hidden[i]), weights, sum);
        }
      }
      *sums++ = total(sum);
    }
  }
}

}  // namespace ringside::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ringside {
namespace {

HWY_EXPORT(vector_head);
HWY_EXPORT(vector_policy);

constexpr int kOne = 1 << Network::kActivationBits;
using Hidden = std::array<std::int16_t, NetworkShape::kMaxWidth>;

void portable_first_layer(const std::int16_t* weights, std::size_t width, const Features& features,
                          Hidden& hidden) {
  for (std::size_t unit = 0; unit < width; unit += NetworkShape::kWidthStep) {
    std::array<std::int16_t, NetworkShape::kWidthStep> sums{};
    for (const Feature feature : features) {
      const std::int16_t* row = &weights[feature * width + unit];
      for (std::size_t i = 0; i < sums.size(); ++i) sums[i] += row[i];
    }
    for (std::size_t i = 0; i < sums.size(); ++i)
      hidden[unit + i] = std::clamp<std::int16_t>(sums[i], 0, kOne);
  }
}

int portable_dot(const Hidden& hidden, const std::int16_t* rows, std::size_t row, std::size_t width) {
  int sum = 0;
  for (std::size_t i = 0; i < width; ++i) sum += hidden[i] * rows[row * width + i];
  return sum;
}

void portable_head(const Network& network, const Features& features, std::int32_t* head) {
  const std::size_t width = network.shape().value_width;
  Hidden hidden;
  portable_first_layer(network.weights(Layer::value_in).data(), width, features, hidden);
  for (int unit = 0; unit < network.shape().head_width; ++unit) {
    head[unit] = portable_dot(hidden, network.weights(Layer::head).data(), unit, width);
  }
}

void portable_policy(const Network& network, const MoveSketch& sketch, int* sums) {
  const std::size_t width = network.shape().policy_width;
  const std::int16_t* outputs = network.weights(Layer::policy_out).data();
  Hidden hidden;
  for (const MoveSketch::Group& group : sketch.groups) {
    portable_first_layer(network.weights(Layer::policy_in).data(), width, group.features, hidden);
    for (const MoveCode code : sketch.codes_of(group)) {
      std::int64_t sum = 0;
      for (const std::size_t part : code) sum += portable_dot(hidden, outputs, part, width);
      *sums++ = static_cast<int>(sum);
    }
  }
}

}  // namespace

int Network::value(const Features& features) const {
  std::array<std::int32_t, NetworkShape::kMaxHead> head;
  if (simd::portable()) {
    portable_head(*this, features, head.data());
  } else {
    HWY_DYNAMIC_DISPATCH(vector_head)(*this, features, head.data());
  }
  const auto biases = weights(Layer::head_bias);
  const auto outputs = weights(Layer::value_out);
  int sum = weights(Layer::value_bias)[0] * kOne;
  for (std::size_t unit = 0; unit < outputs.size(); ++unit) {
    sum += std::clamp((head[unit] + biases[unit] * kOne) >> kWeightBits, 0, kOne) * outputs[unit];
  }
  return sum >> kWeightBits;
}

void Network::policy(const MoveSketch& sketch, int* ratings) const {
  if (simd::portable()) {
    portable_policy(*this, sketch, ratings);
  } else {
    HWY_DYNAMIC_DISPATCH(vector_policy)(*this, sketch, ratings);
  }
  constexpr int kShift = kActivationBits + kWeightBits - std::countr_zero(unsigned{kSurprisePerBit});
  for (int& rating : std::span(ratings, sketch.codes.size())) rating >>= kShift;
}

}  // namespace ringside
#endif
