#pragma once

#include <limits>
#include <optional>

#include "search/solver/proof_table.hpp"

namespace ringside {

enum class Aim : std::uint8_t {
  proof,
  outline  ///< it is enough to answer all but the easy defences
};

/// What `ProofNumberSearch` is to do at a position: prove a win within `plies`, or give up once its cost
/// reaches `limit`.
struct Threshold {
  std::uint64_t key;
  int plies;
  float limit;
  Aim aim;
};

/// The answer: a proof of so many `plies`, or an outline, or else the expected cost of one.
struct ProofEstimate {
  static constexpr float kNever = std::numeric_limits<float>::infinity();  ///< proved: there is none

  int plies = 0;
  float cost = 0;
  std::uint32_t move = 0;  ///< the code of the attacker's winning move
  bool outlined = false;

  static ProofEstimate never() { return {.cost = kNever}; }

  /// The answer that the entry gives, if it is enough.
  static std::optional<ProofEstimate> known(ProofEntry entry, const Threshold& threshold) {
    if (entry.wins_within(threshold.plies)) return ProofEstimate{.plies = static_cast<int>(entry.plies)};
    if (entry.fails_within(threshold.plies, Breadth::all)) return never();
    if (entry.outlined && threshold.aim == Aim::outline)
      return ProofEstimate{.cost = entry.cost(), .outlined = true};
    if (!entry.outlined && entry.cost() >= threshold.limit) return ProofEstimate{.cost = entry.cost()};
    return std::nullopt;
  }
};

}  // namespace ringside
