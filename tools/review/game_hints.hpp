#pragma once

#include "tools/cli/command.hpp"
#include "tools/review/pasted_game.hpp"

namespace ringside {

/// What `game_flags()`, `--position` and `--id` say about a game that is to be read. Throws `InputError`.
GameHints read_game_hints(const cli::Arguments& arguments);

}  // namespace ringside
