#include "tools/match/tuner/spsa.hpp"

#include <algorithm>
#include <cmath>

#include "engine/random.hpp"

namespace ringside {
namespace {

constexpr double kGainDecay = 0.602;          // alpha
constexpr double kPerturbationDecay = 0.101;  // gamma
constexpr double kStabilityShare = 0.1;       // A, as a part of the iterations

}  // namespace

Spsa::Spsa(SpsaSettings settings) : settings_(std::move(settings)) {
  for (const SpsaParameter& parameter : settings_.parameters) values_.push_back(parameter.start);
}

Spsa::Values Spsa::rounded() const {
  Values values;
  for (std::size_t i = 0; i < values_.size(); ++i)
    values[settings_.parameters[i].name] = static_cast<int>(std::lround(values_[i]));
  return values;
}

std::array<Spsa::Values, 2> Spsa::contestants(std::uint64_t iteration) const {
  const std::vector<double> changes = perturbations(iteration);
  Random random(combine(~settings_.seed, iteration));
  std::array<Values, 2> players;
  for (std::size_t i = 0; i < values_.size(); ++i) {
    const SpsaParameter& parameter = settings_.parameters[i];
    const double dither = random.fraction();  // makes the rounding right on average
    const auto whole = [&](double value) {
      return std::clamp(static_cast<int>(std::floor(value + dither)), parameter.min, parameter.max);
    };
    players[0][parameter.name] = whole(values_[i] + changes[i]);
    players[1][parameter.name] = whole(values_[i] - changes[i]);
  }
  return players;
}

void Spsa::learn(std::uint64_t iteration, int result) {
  const auto last = static_cast<double>(settings_.iterations);
  const double stability = kStabilityShare * last;
  const double gain =
      std::pow((stability + last) / (stability + static_cast<double>(iteration + 1)), kGainDecay);
  const double rate = settings_.rate * gain / std::pow(widening(iteration), 2);
  const std::vector<double> changes = perturbations(iteration);
  for (std::size_t i = 0; i < values_.size(); ++i) {
    const SpsaParameter& parameter = settings_.parameters[i];
    values_[i] = std::clamp<double>(values_[i] + rate * result * changes[i], parameter.min, parameter.max);
  }
}

std::vector<double> Spsa::perturbations(std::uint64_t iteration) const {
  Random random(combine(settings_.seed, iteration));
  const double scale = widening(iteration);
  std::vector<double> changes;
  changes.reserve(values_.size());
  for (const SpsaParameter& parameter : settings_.parameters)
    changes.push_back((random.chance(0.5) ? scale : -scale) * parameter.step);
  return changes;
}

double Spsa::widening(std::uint64_t iteration) const {
  return std::pow(static_cast<double>(settings_.iterations) / static_cast<double>(iteration + 1),
                  kPerturbationDecay);
}

}  // namespace ringside
