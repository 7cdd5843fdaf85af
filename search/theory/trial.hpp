#pragma once

#include <array>

#include "search/core/control.hpp"
#include "search/players/searcher.hpp"
#include "search/theory/results.hpp"

namespace ringside::theory {

struct TrialSettings {
  Variant variant;
  std::uint32_t games = 0;
  std::uint64_t move_nodes = 0;
  std::uint64_t seed = 0;
  SearchSettings search;
};

/// Games in which one side sets up as the computer does, the other takes a random set-up that does not lose
/// within five plies, and one player then plays both. Gives the computer's results as South and as North.
std::array<Results, 2> try_setups(const TrialSettings& settings, const Control& control);

}  // namespace ringside::theory
