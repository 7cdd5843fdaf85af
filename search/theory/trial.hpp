#pragma once

#include "search/theory/setup_evaluator.hpp"

namespace ringside::theory {

/// One game in which `side` sets up as the computer does, the other side takes a random set-up that does not
/// lose within five plies, and one player then plays both.
Result trial_game(Side side, Variant variant, std::uint64_t move_nodes, SetupEvaluator& evaluator,
                  Random& random);

}  // namespace ringside::theory
