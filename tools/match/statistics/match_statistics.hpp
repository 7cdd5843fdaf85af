#pragma once

#include <array>
#include <cstdint>
#include <numbers>
#include <numeric>
#include <optional>

namespace ringside {

/// Games, from one player's view.
struct Results {
  std::uint64_t wins = 0;
  std::uint64_t draws = 0;
  std::uint64_t losses = 0;

  void add(int half_points) { ++(half_points == 2 ? wins : half_points == 1 ? draws : losses); }
  std::uint64_t games() const { return wins + draws + losses; }
  double points() const { return static_cast<double>(wins) + static_cast<double>(draws) / 2; }

  std::optional<double> score() const {
    if (games() == 0) return std::nullopt;
    return points() / static_cast<double>(games());
  }
};

/// How many pairs of games gave a player 0, ½, 1, 1½ and 2 points.
using PairCounts = std::array<std::uint64_t, 5>;

/// The share of a pair's points that each count stands for.
inline constexpr std::array<double, 5> kPairScores = {0, 0.25, 0.5, 0.75, 1};

inline std::uint64_t total(const PairCounts& pairs) {
  return std::accumulate(pairs.begin(), pairs.end(), std::uint64_t{0});
}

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
