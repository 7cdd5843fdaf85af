#pragma once

#include <numbers>
#include <optional>

#include "tools/standings/results.hpp"

namespace ringside {

/// The half-width of a 95% interval, in standard deviations.
inline constexpr double kInterval95 = 1.959963984540054;

inline constexpr double kEloPerLogOdds = 400 / std::numbers::ln10;

/// Normalized Elo for a mean pair score that is one standard deviation above a half.
inline constexpr double kNeloPerDeviation = 2 * kEloPerLogOdds / std::numbers::sqrt2;

/// The two games of a pair share an opening, so pairs and not games are the independent trials. A figure is
/// missing where it would be infinite, or needs a variance and all pairs ended alike.
struct MatchStatistics {
  std::optional<double> score;
  std::optional<double> elo, elo_error;
  std::optional<double> nelo, nelo_error;
  std::optional<double> los;  ///< the likelihood of superiority
};

MatchStatistics match_statistics(const PairCounts& pairs);

}  // namespace ringside
