#pragma once

#include <cstdint>

#include "tools/cli/flags.hpp"
#include "tools/records/pasted_game.hpp"

namespace ringside {

/// What `game_flags()`, `--position` and `--id` say about a game that is to be read. Throws `InputError`.
inline GameHints read_game_hints(const Arguments& arguments) {
  GameHints hints{.setup_rows = arguments.integer("setup-rows", 1, 2),
                  .position = arguments.text("position"),
                  .id = arguments.integer("id", 0, INT64_MAX)};
  if (arguments.has("game")) hints.game = read_game(arguments);
  if (arguments.has("allow-null-moves")) hints.allow_null_moves = true;
  return hints;
}

}  // namespace ringside
