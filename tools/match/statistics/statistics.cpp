#include "tools/match/statistics/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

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

// A lopsided match puts the root of `project` very close to a pole.
using Real = long double;

/// One number for each pair score.
using Weights = std::array<Real, kPairScores.size()>;

constexpr Real kEmptyCount = 0.001;
constexpr int kBisections = 80;
constexpr int kMostRounds = 100;
constexpr Real kSettledChange = 1e-12;
constexpr Weights kUniform = {0.2, 0.2, 0.2, 0.2, 0.2};

Weights for_each_score(const auto& weight) {
  Weights weights{};
  for (std::size_t kind = 0; kind < weights.size(); ++kind) weights[kind] = weight(kind);
  return weights;
}

Real sum_over_scores(const auto& term) {
  const Weights terms = for_each_score(term);
  return std::accumulate(terms.begin(), terms.end(), Real{0});
}

Weights normalized(const Weights& weights) {
  const Real sum = sum_over_scores([&](auto kind) { return weights[kind]; });
  return for_each_score([&](auto kind) { return weights[kind] / sum; });
}

/// The point between `low` and `high` at which `too_low` stops being true.
Real bisect(Real low, Real high, const auto& too_low) {
  for (int step = 0; step < kBisections; ++step) {
    const Real middle = (low + high) / 2;
    (too_low(middle) ? low : high) = middle;
  }
  return (low + high) / 2;
}

/// The hypothesis is "mean - ½ = lead × deviation". Near `chances` it is linear, and says that the
/// expectation of these terms is zero.
Weights linear_constraint(const Weights& chances, Real lead) {
  const Real mean = sum_over_scores([&](auto kind) { return chances[kind] * kPairScores[kind]; });
  const auto square = [&](auto kind) { return (kPairScores[kind] - mean) * (kPairScores[kind] - mean); };
  const Real deviation = std::sqrt(sum_over_scores([&](auto kind) { return chances[kind] * square(kind); }));
  return for_each_score(
      [&](auto kind) { return kPairScores[kind] - 0.5 - lead * (deviation + square(kind) / deviation) / 2; });
}

/// The distribution that makes `seen` likeliest, among those under which `terms` average zero, if any do.
std::optional<Weights> project(const Weights& seen, const Weights& terms) {
  const auto [least, most] = std::ranges::minmax(terms);
  if (least >= 0 || most <= 0) return std::nullopt;
  const auto chance = [&](auto kind, Real multiplier) {
    return seen[kind] / std::max(1 + multiplier * terms[kind], seen[kind]);
  };
  const Real root = bisect(-1 / most, -1 / least, [&](Real multiplier) {
    return sum_over_scores([&](auto kind) { return terms[kind] * chance(kind, multiplier); }) > 0;
  });
  return normalized(for_each_score([&](auto kind) { return chance(kind, root); }));
}

/// The log-likelihood of `counts` where projecting again and again from `chances` ends.
std::optional<Real> climb(const Weights& counts, Real lead, Weights chances) {
  for (int round = 0; round < kMostRounds; ++round) {
    const auto next = project(normalized(counts), linear_constraint(chances, lead));
    if (!next) return std::nullopt;
    const Real change =
        sum_over_scores([&](auto kind) { return std::abs((*next)[kind] / chances[kind] - 1); });
    chances = *next;
    if (change < kSettledChange) break;
  }
  return sum_over_scores([&](auto kind) { return counts[kind] * std::log(chances[kind]); });
}

/// A distribution with so much on the score `peak`, which is above a half, that its lead is at least `lead`.
Weights peaked_at(std::size_t peak, Real lead) {
  const Real rest = 1 / (100 * (1 + lead * lead));
  return normalized(for_each_score([&](auto kind) { return kind == peak ? 1 : rest; }));
}

Real log_likelihood(Weights counts, double nelo) {
  if (nelo < 0) std::ranges::reverse(counts);
  const Real lead = std::abs(nelo) / kNeloPerDeviation;
  if (const auto usual = climb(counts, lead, kUniform)) return *usual;

  // So great a lead needs nearly all pairs to score 1½, or nearly all to score 2.
  constexpr Real kImpossible = std::numeric_limits<float>::lowest();
  return std::max(climb(counts, lead, peaked_at(3, lead)).value_or(kImpossible),
                  climb(counts, lead, peaked_at(4, lead)).value_or(kImpossible));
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

std::optional<std::array<double, 2>> score_interval(const PairCounts& trials) {
  if (total(trials) == 0) return std::nullopt;
  const double score = mean_of(trials, [](double trial) { return trial; });
  const double variance = mean_of(trials, [&](double trial) { return std::pow(trial - score, 2); });
  const double worth =
      static_cast<double>(total(trials)) * (variance > 0 ? score * (1 - score) / variance : 1);
  const double pull = kInterval95 * kInterval95 / worth;
  const double margin = std::sqrt(pull * (score * (1 - score) + pull / 4));
  return {{std::max(0.0, (score + pull / 2 - margin) / (1 + pull)),
           std::min(1.0, (score + pull / 2 + margin) / (1 + pull))}};
}

double Sprt::llr(const PairCounts& pairs) const {
  if (total(pairs) == 0) return 0;
  const Weights counts =
      for_each_score([&](auto kind) { return std::max(static_cast<Real>(pairs[kind]), kEmptyCount); });
  return static_cast<double>(log_likelihood(counts, elo1) - log_likelihood(counts, elo0));
}

std::optional<Hypothesis> Sprt::decision(double llr) {
  if (std::abs(llr) < kBound) return std::nullopt;
  return llr > 0 ? Hypothesis::h1 : Hypothesis::h0;
}

}  // namespace ringside
