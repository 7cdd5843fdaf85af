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

// Four vectors are summed side by side, and every width is a multiple of four of the widest.
using Narrow = hn::CappedTag<std::int16_t, NetworkShape::kWidthStep / 4>;

HWY_INLINE void first_layer(const std::int16_t* weights, std::size_t width, const Features& features,
                            std::int16_t* hidden) {
  const Narrow d;
  const std::size_t n = hn::Lanes(d);
  const auto zero = hn::Zero(d);
  const auto one = hn::Set(d, 1 << Network::kActivationBits);
  for (std::size_t unit = 0; unit < width; unit += 4 * n) {
    auto sum0 = zero, sum1 = zero, sum2 = zero, sum3 = zero;
    for (const Feature feature : features) {
      const std::int16_t* row = weights + feature * width + unit;
      sum0 = hn::Add(sum0, hn::Load(d, row));
      sum1 = hn::Add(sum1, hn::Load(d, row + n));
      sum2 = hn::Add(sum2, hn::Load(d, row + 2 * n));
      sum3 = hn::Add(sum3, hn::Load(d, row + 3 * n));
    }
    hn::Store(hn::Clamp(sum0, zero, one), d, hidden + unit);
    hn::Store(hn::Clamp(sum1, zero, one), d, hidden + unit + n);
    hn::Store(hn::Clamp(sum2, zero, one), d, hidden + unit + 2 * n);
    hn::Store(hn::Clamp(sum3, zero, one), d, hidden + unit + 3 * n);
  }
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
    for (std::size_t i = 0; i < width; i += hn::Lanes(d)) {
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
  const std::size_t n = hn::Lanes(d);
  const std::size_t width = network.shape().policy_width;
  const std::int16_t* outputs = network.weights(Layer::policy_out).data();
  alignas(64) std::array<std::int16_t, NetworkShape::kMaxWidth> hidden;
  for (const MoveSketch::Group& group : sketch.groups) {
    first_layer(network.weights(Layer::policy_in).data(), width, group.features, hidden.data());
    for (const MoveCode code : sketch.codes_of(group)) {
      const std::int16_t* first = outputs + code.first * width;
      const std::int16_t* second = outputs + code.second * width;
      auto sum = hn::Zero(Wide());
      for (std::size_t block = 0; block < width; block += 4 * n) {
        for (std::size_t part = 0; part < 4; ++part) {
          const std::size_t i = block + part * n;
          sum = multiply_add(hn::Load(d, &hidden[i]),
                             hn::Add(hn::Load(d, first + i), hn::Load(d, second + i)), sum);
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

void portable_first_layer(std::span<const std::int16_t> weights, std::size_t width, const Features& features,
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

int portable_dot(const Hidden& hidden, std::span<const std::int16_t> rows, std::size_t row,
                 std::size_t width) {
  int sum = 0;
  for (std::size_t i = 0; i < width; ++i) sum += hidden[i] * rows[row * width + i];
  return sum;
}

void portable_head(const Network& network, const Features& features, std::int32_t* head) {
  const std::size_t width = network.shape().value_width;
  Hidden hidden;
  portable_first_layer(network.weights(Layer::value_in), width, features, hidden);
  for (int unit = 0; unit < network.shape().head_width; ++unit) {
    head[unit] = portable_dot(hidden, network.weights(Layer::head), unit, width);
  }
}

void portable_policy(const Network& network, const MoveSketch& sketch, int* sums) {
  const std::size_t width = network.shape().policy_width;
  const auto outputs = network.weights(Layer::policy_out);
  Hidden hidden;
  for (const MoveSketch::Group& group : sketch.groups) {
    portable_first_layer(network.weights(Layer::policy_in), width, group.features, hidden);
    for (const MoveCode code : sketch.codes_of(group)) {
      *sums++ = portable_dot(hidden, outputs, code.first, width) +
                portable_dot(hidden, outputs, code.second, width);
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
