#include "search/tree/evaluator.hpp"

namespace ringside {
namespace {

constexpr int kMostSurprise = 20 * kSurprisePerBit;

/// The weight of a move that is rated so much lower than the best, which has 2^20.
constexpr auto kWeights = [] {
  constexpr std::uint64_t kStep = 4112874773;  // 2^(-1/16) in units of 2^-32
  static_assert(kSurprisePerBit == 16);
  std::array<std::uint32_t, kMostSurprise + 1> weights{};
  std::uint64_t weight = std::uint64_t{1} << 31;
  for (std::uint32_t& entry : weights) {
    entry = static_cast<std::uint32_t>(weight >> 11);
    weight = (weight * kStep) >> 32;
  }
  return weights;
}();

}  // namespace

void ratings_to_surprises(std::span<int> ratings) {
  int best = ratings.front();
  for (const int rating : ratings) best = std::max(best, rating);

  std::uint64_t total = 0;
  for (int& rating : ratings) {
    rating = std::min(best - rating, kMostSurprise);
    total += kWeights[rating];
  }
  const std::uint64_t best_share = std::uint64_t{kWeights[0]} * kWeights[0] / total;
  const auto best_surprise =
      std::ranges::partition_point(kWeights, [&](std::uint32_t weight) { return weight > best_share; }) -
      kWeights.begin();
  for (int& rating : ratings) rating += static_cast<int>(best_surprise);
}

}  // namespace ringside
