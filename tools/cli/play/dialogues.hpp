#pragma once

#include "tools/cli/command.hpp"

namespace ringside {

/// Plays games against the person until they leave, and saves the last one. Returns the exit status.
int play_games(const Arguments& arguments);

/// Sets the built-in puzzles one after another, from the one that `--puzzle` names. Returns the exit status.
int play_puzzles(const Arguments& arguments);

}  // namespace ringside
