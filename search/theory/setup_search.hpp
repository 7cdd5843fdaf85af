#pragma once

#include "engine/gyges/gyges.hpp"
#include "search/players/searcher.hpp"

namespace ringside::theory {

/// Chooses a set-up, with the more variety the lower the level. South takes one of the opening table's
/// finalists. North takes the most promising reply that it can prove to survive five plies, and if its
/// budget is too small for that, the one that the table has proved. It ends by itself in milliseconds.
std::vector<Line> choose_setup(const SetupTask& asked);

}  // namespace ringside::theory
