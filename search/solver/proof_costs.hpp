#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "search/core/score.hpp"
#include "search/network/features.hpp"
#include "search/solver/proof_table.hpp"

// What `ProofNumberSearch` expects a proof to cost before it has looked. The unit is a defence that loses
// to the first reply tried. The constants were tuned by SPSA on the time that hard positions of Gygès games
// take. Those that differ by game are in `ProofTuning`.
namespace ringside::costs {

/// No estimate is higher, so that no sum of estimates overflows.
inline constexpr float kHopeless = ProofEntry::kMostCost;

/// The search stays with an attack until it costs this many times as much as the next cheapest.
inline constexpr float kPatience = 1.48F;

/// And with an outlined attack until it costs this many times as much as its outline was allowed.
inline constexpr float kOutlinePatience = 1.21F;

/// The most that an attack's surprise falls for winning elsewhere, and how much more after the same exchange.
inline constexpr int kWinBonus = 84;
inline constexpr int kReplyBonus = 60;

/// A thread joins another in its defence only if no free one is at least this share as dear.
inline constexpr float kTakenDefence = 0.05F;

/// 2 to the `power`, in straight lines between whole powers: quick, and the same on every machine.
constexpr float power_of_two(float power) {
  return std::bit_cast<float>(static_cast<std::int32_t>((std::clamp(power, -14.0F, 40.0F) + 127) * 0x1p23F));
}

/// A cost whose binary logarithm is linear in what the networks say.
struct Model {
  float base;
  float per_log_odds;  ///< of the attacker's winning
  float per_bit = 0;   ///< of the move's surprise
  float quiet = 0;     ///< for a move that threatens nothing

  constexpr float operator()(Score for_attacker, int surprise = 0, bool forcing = true) const {
    const auto value = static_cast<float>(std::max(for_attacker.raw(), -5 * Score::kPerLogOdds));
    return power_of_two(base + per_log_odds / Score::kPerLogOdds * value +
                        per_bit / kSurprisePerBit * static_cast<float>(surprise) + (forcing ? 0 : quiet));
  }
};

/// An attack, by the value of the position before it, and then, if it comes up, by that of the one after.
inline constexpr Model kUnplayedAttack{
    .base = 1.65F, .per_log_odds = -0.65F, .per_bit = 0.75F, .quiet = 0.9F};
inline constexpr Model kPlayedAttack{.base = 3.5F, .per_log_odds = -1.5F, .per_bit = 0.39F, .quiet = 1.3F};

inline constexpr float kUntriedDefence = 1;
inline constexpr Model kSoundDefence{.base = 5.5F, .per_log_odds = -1.15F};  ///< more, by the value after it

/// A forcing move is tried at once for leaving no defence, unless it is more surprising than this.
inline constexpr int kLikelyFinish = 94;

}  // namespace ringside::costs
