#include "tools/cli/play/dialogues.hpp"
#include "tools/cli/play/opponent.hpp"
#include "tools/cli/positions.hpp"

namespace ringside {
namespace {

int run_play(const Arguments& arguments) {
  return arguments.has("puzzle") ? play_puzzles(arguments) : play_games(arguments);
}

}  // namespace

Command play_command() {
  const Flags own = {
      {"side", "first|second|random",
       "Your side; South and Blue are first (default: yours in a saved game, else the side to move)"},
      {"load", "FILE", "Go on with a saved game, a game of a game file, or a list of moves"},
      {"id", "N", "Which game of a game file to load (default: the first)"},
      {"puzzle", "[N]", "Solve the built-in puzzles, from number N (default: 1)"}};
  return {.name = "play",
          .summary = "Play against the computer in the terminal",
          .flags = own + position_flags() + opponent_flags(),
          .details =
              "Type help during the game for the rules and commands. The game is saved after every move, "
              "under a new name in $XDG_STATE_HOME/ringside (by default ~/.local/state/ringside).",
          .examples = {"ringside play", "ringside play --game rushi --level 7 --side second",
                       "ringside play --puzzle 3"},
          .run = run_play};
}

}  // namespace ringside
