#pragma once

#include "tools/cli/command.hpp"

namespace ringside::play {

/// Sets the built-in puzzles one after another, from the one that `--puzzle` names. Returns the exit status.
int play_puzzles(const cli::Arguments& arguments);

}  // namespace ringside::play
