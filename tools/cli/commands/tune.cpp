#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "engine/text.hpp"
#include "search/players/games.hpp"
#include "tools/cli/flags.hpp"
#include "tools/cli/match/match_flags.hpp"
#include "tools/cli/output.hpp"
#include "tools/match/players/player_spec.hpp"
#include "tools/match/tuner/tuner.hpp"
#include "tools/support/numbers.hpp"
#include "tools/support/report.hpp"
#include "tools/support/text.hpp"
#include "tools/system/signals.hpp"

namespace ringside {
namespace {

constexpr std::int64_t kDefaultTuningGames = 10'000;
constexpr std::uint64_t kDefaultTuningNodes = 2000;
constexpr double kDefaultTuningRate = 0.01;

std::string_view scope_name(TunedConstant::Scope scope) {
  return std::array{"both", "alphabeta", "clock", "threads", "mcts", "report"}[static_cast<int>(scope)];
}

int list_constants(const Arguments& arguments) {
  const std::vector<std::string> games =
      arguments.has("game") ? std::vector{std::string(read_game(arguments))} : game_names();
  Json constants = Json::array();
  std::string text;
  for (const TunedConstant& constant : tuned_constants()) {
    Json values;
    std::vector<std::string> words;
    for (const std::string& game : games) {
      const int value = game_profile(game).tuning.*constant.member;
      values[game] = value;
      words.push_back(fmt::format("{} {}", game, value));
    }
    constants.push_back({{"name", constant.name},
                         {"meaning", constant.meaning},
                         {"search", scope_name(constant.scope)},
                         {"min", constant.min},
                         {"max", constant.max},
                         {"step", constant.step},
                         {"values", values}});
    if (games.size() == 1) constants.back().update({{"start", values.front()}, {"value", values.front()}});
    text += fmt::format("{} ({}): {}; from {} to {}, step {}\n{}", paint(constant.name, Style::bold),
                        scope_name(constant.scope), join(words, ", "), constant.min, constant.max,
                        constant.step, wrap(constant.meaning, 4));
  }
  text +=
      '\n' + wrap(
                 "Depths are in sixteenths of a ply, surprises in sixteenths of a bit, and scores in 256ths "
                 "of a unit of log-odds. Those marked 'clock' or 'threads' are for alpha-beta with a clock "
                 "or several threads.");
  print_answer(
      arguments,
      [&] {
        return Json{{"constants", constants}};
      },
      [&] { return text; });
  return kSuccess;
}

PlayerSpec read_tuned_player(const Arguments& arguments) {
  PlayerSpec player = parse_player_spec(arguments.text("player").value_or(""));
  for (const std::string flag : {"algorithm", "time", "depth", "nodes", "hash", "net"}) {
    if (const auto value = arguments.text(flag)) set_player_key(player, flag, *value);
  }
  if (!player.command.empty() || player.is_random()) throw InputError("only alphabeta and mcts can be tuned");
  if (!player.has_limit()) player.nodes = kDefaultTuningNodes;
  return player;
}

TuningPlan read_tuning_plan(const Arguments& arguments) {
  const GameState start(read_game(arguments), read_variant(arguments, {.setup_rows = 1}));
  const PlayerSpec player = read_tuned_player(arguments);
  const std::int64_t games = arguments.integer("games", 2, kMaxTuningGames).value_or(kDefaultTuningGames);
  if (games % 2 != 0) throw InputError("--games must be even: each opening is played from both sides");
  const std::vector<std::string> chosen = split(arguments.text("constants").value_or(""), ", ");
  return {{OpeningPlan::Kind::varied, start},
          player,
          {.parameters = tuning_parameters(start.game(), player, chosen),
           .iterations = static_cast<std::uint64_t>(games / 2),
           .rate = arguments.number("rate", 1e-6, 1).value_or(kDefaultTuningRate),
           .seed = read_seed(arguments)}};
}

std::string tuned_text(const TuningFile& file) {
  const Spsa::Values values = file.spsa().rounded();
  TextTable table{{"Constant", "Start", "Value"}};
  for (const SpsaParameter& parameter : file.plan().spsa.parameters)
    table.rows.push_back(
        {parameter.name, std::to_string(parameter.start), std::to_string(values.at(parameter.name))});
  return fmt::format("{}\nAfter {} of {}. Test this player in a tournament:\n{}\n", as_text(table),
                     count_text(file.games()), count_text(2 * file.plan().spsa.iterations, "game"),
                     printable(player_settings(file.tuned_player())));
}

int run_tune(const Arguments& arguments) {
  if (arguments.has("list")) return list_constants(arguments);
  const std::string path = arguments.required_text("out");
  const IfPlayed if_played = read_if_played(arguments);
  const TuningPlan plan = read_tuning_plan(arguments);
  const Shard shard = read_shard(arguments);
  const int concurrency = std::max(read_threads(arguments) / player_threads(plan.player), 1);
  check_outputs(arguments, {{"out", begins_tuning_file}}, files_named(plan.player));

  TuningFile file(path, if_played, plan);
  if (file.games() > 0) note(fmt::format("Resuming after {}.", count_text(file.games(), "game")));
  const bool complete = play_missing_pairs(file, shard, concurrency, terminal_control());
  print_answer(
      arguments, [&] { return file.summary(); }, [&] { return tuned_text(file); });
  if (complete) return kSuccess;
  note(fmt::format("Stopped. Add --resume to go on with {}.", printable(path)));
  return kInterrupted;
}

}  // namespace

Command tune_command() {
  const Flags run = {
      {"list", "", "Show each constant's meaning, range and value for each game"},
      {"out", "FILE", "Where the run keeps its results"},
      {"resume", "", "Go on with the file, with its seed if none is given"},
      {"force", "", "Overwrite the file"},
      {"games", "N",
       fmt::format("The games of the whole run, an even number (default: {})", kDefaultTuningGames)},
      {"constants", "NAME[:STEP],...", "The constants to tune (default: all that the player uses)"},
      {"rate", "X",
       fmt::format("The steps that a win moves a value at the end (default: {})", kDefaultTuningRate)},
      {"player", "SPEC", "The player, as in 'tournament'; tune.NAME sets where a constant starts"},
      {"time", "SECONDS", "Time for a move"},
      {"depth", "N", "Depth in plies"},
      {"nodes", "N", fmt::format("Nodes for a move (default with no limit: {})", kDefaultTuningNodes)}};
  const Flags rows = {{"setup-rows", "1|2", "Gygès: the rows that a set-up may use (default: 1)"}};
  return {
      .name = "tune",
      .summary = "Tune the search's constants by SPSA",
      .flags = run + algorithm_flag() + game_flags() + rows + shard_flag("the games") + search_flags() +
               json_flag(),
      .details =
          "Two players, whose constants are moved in opposite directions at random, play an opening from "
          "both "
          "sides, and the values move towards the winner's. The result is a player for 'tournament', where "
          "--sprt says whether it is stronger. Shards share one file, and each needs --resume.",
      .examples = {"ringside tune --list",
                   "ringside tune --game rushi --algorithm mcts --nodes 300 --out mcts.json"},
      .run = run_tune};
}

}  // namespace ringside
