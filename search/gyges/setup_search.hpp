#pragma once

#include <span>

#include "engine/gyges/gyges.hpp"
#include "search/tree_search.hpp"

namespace ringside {

struct SetupTask {
  const gyges::Position& position;
  std::span<const gyges::Move> only;  ///< if not empty, the set-ups to choose from
  std::size_t lines;
  const Network* network;
  int level;
  Budget& budget;
  Random& random;
};

/// Chooses a set-up, with the more variety the lower the level. South takes one of the opening table's
/// finalists. North takes the most promising reply that it can prove to survive five plies, and if its
/// budget is too small for that, the one that the table has proved. It ends by itself in milliseconds.
Findings<gyges::Gyges> search_setups(const SetupTask& task);

}  // namespace ringside
