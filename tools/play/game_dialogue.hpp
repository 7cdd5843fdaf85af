#pragma once

#include "tools/cli/command.hpp"

namespace ringside::play {

/// Plays games against the person until they leave, and saves the last one. Returns the exit status.
int play_games(const cli::Arguments& arguments);

}  // namespace ringside::play
