#include "tools/review/game_hints.hpp"

#include "tools/cli/options.hpp"

namespace ringside {

GameHints read_game_hints(const cli::Arguments& arguments) {
  GameHints hints{.setup_rows = arguments.integer("setup-rows", 1, 2),
                  .position = arguments.text("position"),
                  .id = arguments.integer("id", 0, INT64_MAX)};
  if (arguments.has("game")) hints.game = cli::read_game(arguments);
  if (arguments.has("allow-null-moves")) hints.allow_null_moves = true;
  return hints;
}

}  // namespace ringside
