#pragma once

#include <cstdint>

#include "engine/game_state.hpp"
#include "tools/cli/command.hpp"

// What `ringside openings` can do. Each reads its own flags, prints, and returns the exit status.
namespace ringside::theory {

/// The rankings and reports.
int run_ranking(const cli::Arguments& arguments, const GameState& start);

int run_study(const cli::Arguments& arguments, Variant variant);
int run_check(const cli::Arguments& arguments, Variant variant);
int run_book(const cli::Arguments& arguments, const GameState& start);

}  // namespace ringside::theory
