#pragma once

#include <algorithm>
#include <array>

#include "search/core/score.hpp"
#include "search/network/features.hpp"

// What `ProofNumberSearch` expects a proof to cost before it has looked. The unit is a defence that loses
// to the first reply tried. The constants were tuned on the nodes that the reference positions take.
namespace ringside::costs {

/// No estimate is higher, so that no sum of estimates overflows.
inline constexpr float kHopeless = 1e30F;

/// The search stays with an attack until it costs this many times as much as the next cheapest.
inline constexpr float kPatience = 2;

/// Each move of the attacker multiplies the cost, which favours short proofs.
inline constexpr float kPerAttack = 1.2F;

inline constexpr float kPerSurprise = 1.0263F;  ///< 1.5 for each bit
inline constexpr float kQuietAttack = 4;        ///< the factor for a move that threatens nothing

/// A forcing move is tried at once for leaving no defence, unless it is more surprising than this.
inline constexpr int kLikelyFinish = 8 * kSurprisePerBit;

inline constexpr float kUntriedDefence = 1;
inline constexpr float kSoundDefence = 10;  ///< more, times the defender's expected result

/// A thread joins another in its attack, unless some free one is less than this many times as dear.
inline constexpr float kTakenAttack = 2.5F;

/// And in its defence, unless some free one is at least this share as dear. Most attacks fail to their
/// dearest defence, and then work on another is wasted.
inline constexpr float kTakenDefence = 0.9F;

inline float untried_attack(Surprise surprise, bool forcing) {
  static constexpr auto kBySurprise = [] {
    std::array<float, 32 * kSurprisePerBit> powers{1};
    for (std::size_t i = 1; i < powers.size(); ++i) powers[i] = powers[i - 1] * kPerSurprise;
    return powers;
  }();
  return kBySurprise[std::min<std::size_t>(surprise, kBySurprise.size() - 1)] * (forcing ? 1 : kQuietAttack);
}

inline float soundness(Score for_defender) {
  return kSoundDefence * static_cast<float>(for_defender.expected());
}

}  // namespace ringside::costs
