#include "tools/cli/positions.hpp"
#include "tools/play/game_dialogue.hpp"
#include "tools/play/opponent.hpp"
#include "tools/play/puzzle_dialogue.hpp"

namespace ringside {
namespace {

int run(const cli::Arguments& arguments) {
  return arguments.has("puzzle") ? play::play_puzzles(arguments) : play::play_games(arguments);
}

}  // namespace

cli::Command play_command() {
  const cli::Flags own = {
      {"side", "first|second|random",
       "Your side; South and Blue are first (default: yours in a saved game, else the side to move)"},
      {"load", "FILE", "Go on with a saved game, a game of a game file, or a list of moves"},
      {"id", "N", "Which game of a game file to load (default: the first)"},
      {"puzzle", "[N]", "Solve the built-in puzzles, from number N (default: 1)"}};
  return {
      .name = "play",
      .summary = "Play against the computer in the terminal",
      .flags = own + cli::position_flags() + play::opponent_flags(),
      .details =
          "Type help during the game for the rules and commands. Leaving, with quit, Ctrl-D or Ctrl-C, saves "
          "the game under a new name in $XDG_STATE_HOME/ringside (by default ~/.local/state/ringside).",
      .examples = {"ringside play", "ringside play --game rushi --level 7 --side second",
                   "ringside play --puzzle 3"},
      .run = run};
}

}  // namespace ringside
