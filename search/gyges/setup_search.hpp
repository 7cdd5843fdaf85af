#pragma once

#include <span>

#include "engine/gyges/gyges.hpp"
#include "search/searcher.hpp"
#include "search/tree_search.hpp"

namespace ringside {

struct SetupTask {
  const gyges::Position& position;
  std::span<const gyges::Move> only;  ///< if not empty, the set-ups to choose from
  std::size_t lines;
  const SearchSettings& settings;
  const Limits& limits;
  Budget& budget;
  Random& random;
};

/// Chooses a set-up, with variety. South takes one from a short list. North ranks replies by the
/// evaluation, and takes the first that is proved to survive five plies, if it finds one in its budget.
Findings<gyges::Gyges> search_setups(const SetupTask& task);

}  // namespace ringside
