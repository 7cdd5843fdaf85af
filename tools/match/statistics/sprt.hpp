#pragma once

#include <cstdint>
#include <optional>

#include "tools/match/statistics/match_statistics.hpp"

namespace ringside {

enum class Hypothesis : std::uint8_t { h0, h1 };

/// A sequential probability ratio test of whether a player leads by `elo0` or by `elo1`, in normalized Elo.
struct Sprt {
  static constexpr double kMaxElo = 1e6;

  /// log((1 - β) / α), for α = β = 0.05.
  static constexpr double kBound = 2.9444389791664403;

  double elo0 = 0;
  double elo1 = 0;

  /// Van den Bergh's generalized log-likelihood ratio: each hypothesis is represented by the likeliest
  /// distribution of pair scores that has its normalized Elo. Always finite.
  double llr(const PairCounts& pairs) const;

  static std::optional<Hypothesis> decision(double llr);
};

}  // namespace ringside
