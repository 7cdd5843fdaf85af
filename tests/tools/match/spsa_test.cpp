#include "tools/match/tuner/spsa.hpp"

#include <cmath>

#include "engine/random.hpp"
#include "tests/support/catch.hpp"

namespace ringside::test {
namespace {

TEST_CASE("an iteration perturbs by c_k, and moves a value by a_k / c_k for each win") {
  constexpr double kLast = 1000;
  constexpr double kStep = 50;
  constexpr double kRate = 0.002;
  const int k = GENERATE(1, 37, 1000);
  const double c_k = kStep * std::pow(kLast, 0.101) / std::pow(k, 0.101);
  const double a_k = kRate * kStep * kStep * std::pow(100 + kLast, 0.602) / std::pow(100 + k, 0.602);

  Spsa spsa({{{"x", 0, -1000, 1000, kStep}}, 1000, kRate, 7});
  const auto [first, second] = spsa.contestants(k - 1);
  CHECK(std::abs(std::abs(first.at("x")) - c_k) < 1);
  CHECK(std::abs(first.at("x") + second.at("x")) <= 1);
  spsa.learn(k - 1, -2);
  CHECK(std::abs(spsa.values()[0] - std::copysign(2 * a_k / c_k, second.at("x"))) < 1e-9);
}

TEST_CASE("SPSA finds the best values from noisy games, and keeps within the ranges") {
  const SpsaSettings settings{
      {{"low", 80, 0, 100, 8}, {"high", 10, 0, 100, 8}, {"capped", 5, 0, 10, 2}}, 4000, 0.02, 1};
  const auto strength = [](const Spsa::Values& values) {
    return 0.1 * values.at("capped") -
           (std::pow(values.at("low") - 30, 2) + std::pow(values.at("high") - 60, 2)) / 1000;
  };
  Spsa spsa(settings);
  Random random(2);
  int highest = 0;
  for (std::uint64_t pair = 0; pair < settings.iterations; ++pair) {
    const auto [first, second] = spsa.contestants(pair);
    highest = std::max({highest, first.at("capped"), second.at("capped")});
    const double chance = 1 / (1 + std::exp(strength(second) - strength(first)));
    const int one_game = random.chance(chance) ? 1 : -1;
    spsa.learn(pair, one_game + (random.chance(chance) ? 1 : -1));
  }
  CHECK(std::abs(spsa.rounded().at("low") - 30) <= 6);
  CHECK(std::abs(spsa.rounded().at("high") - 60) <= 6);
  CHECK(spsa.rounded().at("capped") >= 9);
  CHECK(highest == 10);
}

}  // namespace
}  // namespace ringside::test
