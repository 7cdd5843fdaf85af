#pragma once

#include <cmath>

#include "search/eval/features.hpp"
#include "search/score.hpp"

// What `ProofNumberSearch` expects a proof to cost before it has looked.
namespace ringside::costs {

inline constexpr float kHopeless = 1e30F;
inline constexpr float kRepetition = 2;
inline constexpr float kPatience = 1.5F;

inline float untried_attack(Surprise surprise, bool forcing) {
  return std::exp2(surprise * 0.5F / kSurprisePerBit) * (forcing ? 1.0F : 8.0F);
}
inline float attack_weight(Surprise surprise) { return std::exp2(surprise * 0.1F / kSurprisePerBit); }
inline float untried_defence(Surprise, Score score) {
  return 1 + 20 * static_cast<float>(1 - score.expected());
}

}  // namespace ringside::costs
