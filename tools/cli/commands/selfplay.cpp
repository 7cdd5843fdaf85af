#include "engine/error.hpp"
#include "tools/cli/match/match_flags.hpp"

namespace ringside {
namespace {

Flags selfplay_flags() {
  return Flags{{"player", "SPEC", "Who plays both sides (default: alphabeta)"}} + run_flags(true);
}

int play_selfplay(const Arguments& arguments) {
  if (arguments.texts("player").size() > 1)
    throw InputError("selfplay has one player; see 'tournament' for more");
  return play_run(arguments, {arguments.text("player").value_or("")});
}

int run_selfplay(const Arguments& typed) {
  return run_with_settings_file(typed, selfplay_flags(), play_selfplay);
}

}  // namespace

Command selfplay_command() {
  return {.name = "selfplay",
          .summary = "Have one player play itself, and write the games to a file",
          .flags = selfplay_flags(),
          .details = kPlayerSpecHelp,
          .examples =
              {"ringside selfplay --games 100 --out games.jsonl",
               "ringside selfplay --game rushi --player nodes=5000 --games 10 --seed 1 --out rushi.jsonl"},
          .run = run_selfplay};
}

}  // namespace ringside
