#include <fmt/core.h>

#include <algorithm>

#include "engine/text.hpp"
#include "tools/cli/format.hpp"
#include "tools/cli/interrupt.hpp"
#include "tools/cli/options.hpp"
#include "tools/cli/output.hpp"
#include "tools/match/entrants.hpp"
#include "tools/match/runner.hpp"
#include "tools/match/settings_file.hpp"
#include "tools/player/player_spec.hpp"
#include "tools/standings/report.hpp"

namespace ringside {
namespace {

constexpr const char* kSpecHelp =
    "A SPEC is key=value,... with the keys name, algorithm (alphabeta, mcts or random), level, time, depth, "
    "nodes, clock (10+0.1), threads, hash, net and tune.NAME. An outside UGI engine also has command, arg, "
    "dir, option.NAME, timeout and restart. Write \\, for a comma inside a value.";

/// The players of a game take turns, so it needs the threads of the greedier one.
int threads_per_game(const RunPlan& plan) {
  return player_threads(std::ranges::max(plan.players, {}, player_threads));
}

int read_concurrency(const cli::Arguments& arguments, const RunPlan& plan) {
  const std::int64_t usual = cli::read_threads(arguments) / threads_per_game(plan);
  const std::int64_t wanted = arguments.integer("concurrency", 1, kMaxThreads).value_or(usual);
  return static_cast<int>(
      std::max<std::uint64_t>(1, std::min<std::uint64_t>(wanted, plan.schedule().size())));
}

void warn_of_doubts(const RunPlan& plan, int concurrency) {
  const int needed = concurrency * threads_per_game(plan);
  if (needed > cli::usable_cores() && std::ranges::any_of(plan.players, is_timed)) {
    cli::warn(
        fmt::format("timed players need {} cores and have only {}; lower --concurrency or their threads",
                    needed, cli::usable_cores()));
  }
  if (plan.sprt && !plan.shard.is_whole()) {
    cli::warn("a shard does not stop early; give --sprt to 'ringside standings' with all the files");
  }
}

std::vector<std::string> files_in_use(const cli::Arguments& arguments) {
  std::vector<std::string> paths;
  for (const std::string flag : {"out", "book", "settings"}) {
    if (const auto path = arguments.text(flag)) paths.push_back(*path);
  }
  return paths;
}

int play(const cli::Arguments& arguments, const std::vector<std::string>& player_specs) {
  RunPlan plan = read_run_plan(arguments, player_specs);
  const int concurrency = read_concurrency(arguments, plan);
  cli::check_outputs(arguments, {"csv", "html"}, files_in_use(arguments));

  // A player that cannot start must be found out before the file is touched.
  for (const PlayerSpec& player : plan.players) make_player(player, plan.game());
  if (arguments.has("dry-run")) {
    warn_of_doubts(plan, concurrency);
    const std::uint64_t games = plan.schedule().size();
    cli::print_line(arguments.has("json") ? fmt::format(R"({{"scheduled":{}}})", games)
                                          : "Ready to play " + cli::count_text(games, "game") + '.');
    return cli::kSuccess;
  }

  RunFile file(arguments, plan);
  if (cli::interrupted()) return cli::kInterrupted;
  warn_of_doubts(plan, concurrency);
  play_missing_games(plan, file, concurrency);
  report(arguments, file.tally().standings(plan.sprt));
  if (cli::interrupted()) {
    cli::note(fmt::format("Stopped. Add --resume to go on with {}.", printable(file.path())));
  }
  return cli::kSuccess;
}

cli::Flags selfplay_flags() {
  return cli::Flags{{"player", "SPEC", "Who plays both sides (default: alphabeta)"}} + run_flags(true) +
         settings_flag();
}

cli::Flags tournament_flags() {
  const cli::Flags players = {
      {"player", "SPEC", "A player; give two or more", true},
      {"gauntlet", "", "The first player meets each other one, and they do not meet"}};
  return players + sprt_flag("Stop once it is clear") + run_flags(false) + settings_flag();
}

int play_selfplay(const cli::Arguments& arguments) {
  if (arguments.texts("player").size() > 1)
    throw InputError("selfplay has one player; see 'tournament' for more");
  return play(arguments, {arguments.text("player").value_or("")});
}

int play_tournament(const cli::Arguments& arguments) {
  const std::vector<std::string> specs = arguments.texts("player");
  if (specs.size() < 2 || specs.size() > kMaxPlayers) {
    throw InputError(
        fmt::format("a tournament needs from 2 to {} players, each given by --player", kMaxPlayers));
  }
  return play(arguments, specs);
}

int run_selfplay(const cli::Arguments& typed) {
  return run_with_settings_file(typed, selfplay_flags(), play_selfplay);
}

int run_tournament(const cli::Arguments& typed) {
  return run_with_settings_file(typed, tournament_flags(), play_tournament);
}

}  // namespace

cli::Command selfplay_command() {
  return {.name = "selfplay",
          .summary = "Have one player play itself, and write the games to a file",
          .flags = selfplay_flags(),
          .details = kSpecHelp,
          .examples =
              {"ringside selfplay --games 100 --out games.jsonl",
               "ringside selfplay --game rushi --player nodes=5000 --games 10 --seed 1 --out rushi.jsonl"},
          .run = run_selfplay};
}

cli::Command tournament_command() {
  return {.name = "tournament",
          .summary = "Play a match, a round robin or a gauntlet",
          .flags = tournament_flags(),
          .details = kSpecHelp,
          .examples = {"ringside tournament --player level=3 --player random --games 20 --out match.jsonl",
                       "ringside tournament --player name=new,nodes=2000 --player name=old,nodes=1000 "
                       "--games 2000 --sprt 0,20 --out test.jsonl"},
          .run = run_tournament};
}

}  // namespace ringside
