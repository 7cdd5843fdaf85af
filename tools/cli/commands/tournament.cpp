#include <fmt/format.h>

#include "engine/error.hpp"
#include "tools/cli/match/match_flags.hpp"
#include "tools/match/statistics/tally.hpp"

namespace ringside {
namespace {

Flags tournament_flags() {
  const Flags players = {{"player", "SPEC", "A player; give two or more", true},
                         {"gauntlet", "", "The first player meets each other one, and they do not meet"}};
  return players + sprt_flag("Stop once it is clear") + run_flags(false);
}

int play_tournament(const Arguments& arguments) {
  const std::vector<std::string> specs = arguments.texts("player");
  if (specs.size() < 2 || specs.size() > kMaxPlayers) {
    throw InputError(
        fmt::format("a tournament needs from 2 to {} players, each given by --player", kMaxPlayers));
  }
  return play_run(arguments, specs);
}

int run_tournament(const Arguments& typed) {
  return run_with_settings_file(typed, tournament_flags(), play_tournament);
}

}  // namespace

Command tournament_command() {
  return {.name = "tournament",
          .summary = "Play a match, a round robin or a gauntlet",
          .flags = tournament_flags(),
          .details = kPlayerSpecHelp,
          .examples = {"ringside tournament --player level=3 --player random --games 20 --out match.jsonl",
                       "ringside tournament --player name=new,nodes=2000 --player name=old,nodes=1000 "
                       "--games 2000 --sprt 0,20 --out test.jsonl"},
          .run = run_tournament};
}

}  // namespace ringside
