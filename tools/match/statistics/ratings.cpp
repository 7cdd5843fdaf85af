#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>
#include <utility>

#include "tools/match/statistics/statistics.hpp"

namespace ringside {
namespace {

using Group = std::vector<std::size_t>;
using Vector = Eigen::VectorXd;
using Matrix = Eigen::MatrixXd;

constexpr int kMostSteps = 100;
constexpr double kLongestStep = 1;  // in log-odds; a full Newton step can overshoot
constexpr double kSettled = 1e-10;

/// The players to whom a chain of `linked(a, b)` leads from `first`, who comes first.
Group reachable(std::size_t players, std::size_t first, const auto& linked) {
  Group group{first};
  std::vector<bool> found(players);
  found[first] = true;
  for (std::size_t next = 0; next < group.size(); ++next) {
    for (std::size_t other = 0; other < players; ++other) {
      if (found[other] || !linked(group[next], other)) continue;
      found[other] = true;
      group.push_back(other);
    }
  }
  return group;
}

Group largest_group(const CrossTable& table) {
  Group largest;
  for (std::size_t first = 0; first < table.size() && 2 * largest.size() < table.size(); ++first) {
    Group group = reachable(table.size(), first, [&](auto a, auto b) { return table[a][b].results.games(); });
    if (group.size() > largest.size()) largest = std::move(group);
  }
  return largest;
}

bool has_finite_ratings(const CrossTable& table) {
  const auto scored = [&](auto a, auto b) { return table[a][b].results.points() > 0; };
  const auto conceded = [&](auto a, auto b) { return scored(b, a); };
  return reachable(table.size(), 0, scored).size() == table.size() &&
         reachable(table.size(), 0, conceded).size() == table.size();
}

/// The squared misses of a meeting's points, where a pair is one trial and so is each game outside one.
double squared_misses(const Meeting& meeting, double expected) {
  const auto miss = [&](std::uint64_t count, double score) {
    return static_cast<double>(count) * std::pow(score - expected, 2);
  };
  const Results& results = meeting.results;
  const double paired = 2 * static_cast<double>(total(meeting.pairs)) / static_cast<double>(results.games());
  double sum = (1 - paired) * (miss(results.wins, 1) + miss(results.draws, 0.5) + miss(results.losses, 0));
  for (std::size_t kind = 0; kind < kPairScores.size(); ++kind) {
    sum += 4 * miss(meeting.pairs[kind], kPairScores[kind]);
  }
  return sum;
}

/// How well some strengths, in log-odds, explain the games.
struct Fit {
  Vector surplus;      ///< each player's points, less those expected
  Matrix information;  ///< plus 1/players in every entry, which pins the mean and makes it invertible
  double dispersion;   ///< the variance seen over that of tossing coins; draws and pairs lower it
};

Fit fit_of(const CrossTable& table, const Vector& strengths) {
  const Eigen::Index players = strengths.size();
  Vector surplus = Vector::Zero(players);
  Matrix information = Matrix::Constant(players, players, 1 / static_cast<double>(players));
  double seen = 0;
  double modelled = 0;
  for (Eigen::Index a = 0; a < players; ++a) {
    for (Eigen::Index b = 0; b < players; ++b) {
      const auto games = static_cast<double>(table[a][b].results.games());
      if (a == b || games == 0) continue;
      const double expected = 1 / (1 + std::exp(strengths[b] - strengths[a]));
      const double variance = games * expected * (1 - expected);
      surplus[a] += table[a][b].results.points() - games * expected;
      information(a, a) += variance;
      information(a, b) -= variance;
      seen += squared_misses(table[a][b], expected);
      modelled += variance;
    }
  }
  return {std::move(surplus), std::move(information), seen / modelled};
}

/// By Newton's method.
Vector likeliest_strengths(const CrossTable& table) {
  Vector strengths = Vector::Zero(std::ssize(table));
  for (int round = 0; round < kMostSteps; ++round) {
    const Fit fit = fit_of(table, strengths);
    const Vector step = fit.information.llt().solve(fit.surplus);
    const double longest = step.cwiseAbs().maxCoeff();
    if (longest < kSettled) break;
    strengths += step * std::min(1.0, kLongestStep / longest);
  }
  return strengths;
}

/// Of each strength about their mean, if games were tosses of a coin.
Vector variances(const Fit& fit) {
  const Eigen::Index players = fit.surplus.size();
  const Matrix inverse = fit.information.llt().solve(Matrix::Identity(players, players));
  return inverse.diagonal().array() - 1 / static_cast<double>(players);
}

}  // namespace

CrossTable table_of(const CrossTable& table, const std::vector<std::size_t>& players) {
  CrossTable part;
  for (const std::size_t a : players) {
    std::vector<Meeting>& row = part.emplace_back();
    for (const std::size_t b : players) row.push_back(table[a][b]);
  }
  return part;
}

Ratings joint_ratings(const CrossTable& table) {
  Ratings ratings{std::vector<Rating>(table.size())};
  const Group group = largest_group(table);
  if (group.size() < 2) return ratings;

  CrossTable rated = table_of(table, group);
  ratings.padded = !has_finite_ratings(rated);
  for (std::vector<Meeting>& row : rated) {
    for (Meeting& meeting : row) meeting.results.draws += ratings.padded && meeting.results.games() > 0;
  }
  const Vector strengths = likeliest_strengths(rated);
  const Fit fit = fit_of(rated, strengths);
  const double dispersion = ratings.padded ? 1 : fit.dispersion;
  const Vector variance = variances(fit);
  for (Eigen::Index a = 0; a < strengths.size(); ++a) {
    Rating& rating = ratings.players[group[a]];
    rating.elo = kEloPerLogOdds * strengths[a];
    if (dispersion < kSettled) continue;
    rating.error = kEloPerLogOdds * kInterval95 * std::sqrt(dispersion * variance[a]);
  }
  return ratings;
}

}  // namespace ringside
