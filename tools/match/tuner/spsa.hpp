#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace ringside {

struct SpsaParameter {
  std::string name;
  int start;
  int min;
  int max;
  double step;  ///< the perturbation in the last iteration, known as c_end
};

struct SpsaSettings {
  std::vector<SpsaParameter> parameters;
  std::uint64_t iterations = 0;
  double rate = 0;  ///< the steps that one more win moves a value in the last iteration, known as r_end
  std::uint64_t seed = 0;
};

/// Simultaneous perturbation stochastic approximation (Spall), with the schedules that Fishtest uses. An
/// iteration is a pair of games. Iterations count from 0, and may be played and learned from in any order.
class Spsa {
 public:
  using Values = std::map<std::string, int>;

  explicit Spsa(SpsaSettings settings);

  /// In the order of the parameters.
  const std::vector<double>& values() const { return values_; }
  Values rounded() const;

  /// The two players of an iteration: each value moved up for one of them, at random, and down for the other.
  std::array<Values, 2> contestants(std::uint64_t iteration) const;

  /// `result` is the first contestant's wins less its losses.
  void learn(std::uint64_t iteration, int result);

 private:
  /// What is added to each value for the first contestant.
  std::vector<double> perturbations(std::uint64_t iteration) const;
  double widening(std::uint64_t iteration) const;

  SpsaSettings settings_;
  std::vector<double> values_;
};

}  // namespace ringside
