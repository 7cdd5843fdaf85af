#pragma once

#include <cstdint>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

#include "tools/match/opening_plan.hpp"
#include "tools/match/varied_openings.hpp"

namespace ringside {

/// Gives any thread the openings of a plan.
class OpeningSource {
 public:
  OpeningSource(const OpeningPlan& plan, std::uint64_t seed) : plan_(plan), seed_(seed) {}

  GameState at(std::uint64_t index);

 private:
  GameState varied(std::uint64_t index);

  const OpeningPlan& plan_;
  std::uint64_t seed_;
  std::mutex mutex_;
  std::vector<VariedOpenings> idle_;

  /// A varied opening takes searches to find, and the games that share one are started in a row.
  std::optional<std::pair<std::uint64_t, GameState>> latest_;
};

}  // namespace ringside
