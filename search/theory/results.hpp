#pragma once

#include <array>
#include <cmath>
#include <cstdint>

#include "engine/result.hpp"

namespace ringside::theory {

/// The results of some games, for one side.
struct Results {
  std::uint32_t wins = 0;
  std::uint32_t draws = 0;
  std::uint32_t losses = 0;

  void add(Result result, Side side) {
    ++(result == Result::draw ? draws : result == win_for(side) ? wins : losses);
  }
  Results operator+(const Results& more) const {
    return {wins + more.wins, draws + more.draws, losses + more.losses};
  }

  /// For the other side.
  Results reversed() const { return {losses, draws, wins}; }

  std::uint32_t games() const { return wins + draws + losses; }

  /// The mean result, as if `weight` more games had scored `prior`. There must be games or weight.
  double score(double prior = 0, double weight = 0) const {
    return (wins + 0.5 * draws + prior * weight) / (games() + weight);
  }

  /// Wilson's 95% interval for the expected result, which draws only make safer. There must be games.
  std::array<double, 2> interval() const {
    constexpr double kZ = 1.959964;
    const double n = games();
    const double centre = score(0.5, kZ * kZ);
    const double half = kZ * std::sqrt(n * score() * (1 - score()) + kZ * kZ / 4) / (n + kZ * kZ);
    return {std::fmax(centre - half, 0.0), std::fmin(centre + half, 1.0)};
  }

  friend bool operator==(const Results&, const Results&) = default;
};

}  // namespace ringside::theory
