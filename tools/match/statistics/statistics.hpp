#pragma once

#include <array>
#include <cstdint>
#include <numbers>
#include <numeric>
#include <optional>
#include <vector>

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

/// Wilson's 95% interval of the mean score, with as many trials as the variance seen is worth.
std::optional<std::array<double, 2>> score_interval(const PairCounts& trials);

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

/// How one player did against one other. A pair that repeats another, or a game outside any pair that does,
/// is no new observation, and counts only in `played`.
struct Meeting {
  Results results;  ///< including the games of the pairs
  PairCounts pairs{};
  Results played;
};

/// `[a][b]` is how player `a` did against player `b`.
using CrossTable = std::vector<std::vector<Meeting>>;

/// The table of those players alone, in that order.
CrossTable table_of(const CrossTable& table, const std::vector<std::size_t>& players);

struct Rating {
  std::optional<double> elo;
  std::optional<double> error;
};

struct Ratings {
  std::vector<Rating> players;

  /// Some players took no point from the rest, so each meeting got one more draw to keep the gap finite.
  bool padded = false;
};

/// The likeliest Elo ratings for all games together (the Bradley-Terry model, with a draw as half a win).
/// They average zero. Only the largest group of players that games connect is rated.
Ratings joint_ratings(const CrossTable& table);

}  // namespace ringside
