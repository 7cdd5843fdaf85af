#include "tools/match/statistics/match_statistics.hpp"

#include <cmath>

namespace ringside {
namespace {

std::optional<double> elo_of(double score) {
  if (score <= 0 || score >= 1) return std::nullopt;
  return kEloPerLogOdds * std::log(score / (1 - score));
}

double mean_of(const PairCounts& pairs, const auto& value) {
  double sum = 0;
  for (std::size_t kind = 0; kind < pairs.size(); ++kind) {
    sum += static_cast<double>(pairs[kind]) * value(kPairScores[kind]);
  }
  return sum / static_cast<double>(total(pairs));
}

}  // namespace

MatchStatistics match_statistics(const PairCounts& pairs) {
  if (total(pairs) == 0) return {};
  const double score = mean_of(pairs, [](double pair_score) { return pair_score; });
  const double deviation =
      std::sqrt(mean_of(pairs, [&](double pair_score) { return std::pow(pair_score - score, 2); }));
  MatchStatistics statistics{.score = score, .elo = elo_of(score)};
  if (deviation == 0) return statistics;

  const double standard_error = deviation / std::sqrt(static_cast<double>(total(pairs)));
  const double margin = kInterval95 * standard_error;
  const auto low = elo_of(score - margin);
  const auto high = elo_of(score + margin);
  if (low && high) statistics.elo_error = (*high - *low) / 2;
  statistics.nelo = kNeloPerDeviation * (score - 0.5) / deviation;
  statistics.nelo_error = kNeloPerDeviation * margin / deviation;
  statistics.los = std::erfc((0.5 - score) / standard_error / std::numbers::sqrt2) / 2;
  return statistics;
}

}  // namespace ringside
