#include <fmt/format.h>

#include "engine/text.hpp"
#include "tools/cli/match/match_flags.hpp"
#include "tools/cli/output.hpp"
#include "tools/cli/positions.hpp"
#include "tools/match/players/player_spec.hpp"
#include "tools/match/referee.hpp"
#include "tools/match/run.hpp"
#include "tools/support/stopwatch.hpp"
#include "tools/system/machine.hpp"
#include "tools/system/signals.hpp"

namespace ringside {
namespace {

constexpr std::int64_t kMaxRunGames = 1'000'000'000;
constexpr std::string_view kLogHeading =
    "# Ringside engine log: seconds, engine (process), < to it or > from it, line\n";

/// `--time`, `--depth` and `--nodes` apply to those who have no limit of their own, and `--hash` likewise.
std::vector<PlayerSpec> read_players(const Arguments& arguments, const std::vector<std::string>& specs) {
  const Limits limits = read_limits(arguments, std::nullopt);
  std::vector<PlayerSpec> players;
  for (const std::string& spec : specs) {
    PlayerSpec& player = players.emplace_back(parse_player_spec(spec));
    if (player.is_random()) continue;
    if (!player.has_limit()) {
      player.seconds = limits.seconds;
      player.depth = limits.depth;
      player.nodes = limits.nodes;
    }
    if (arguments.has("hash") && !player.hash_mib && player.command.empty())
      player.hash_mib = read_hash(arguments);
  }
  name_players(players);
  return players;
}

OpeningPlan read_opening_plan(const Arguments& arguments, bool selfplay) {
  using Kind = OpeningPlan::Kind;
  if (const auto path = arguments.text("book")) {
    for (const std::string flag : {"position", "moves", "openings"}) {
      if (arguments.has(flag)) throw InputError("give --book or --" + flag + ", not both");
    }
    OpeningPlan plan = read_book(open_text(*path), arguments.has("game") ? read_game(arguments) : "",
                                 read_variant(arguments), {.warn = warn});
    plan.shuffle = arguments.has("shuffle");
    return plan;
  }
  if (arguments.has("shuffle")) throw InputError("--shuffle needs --book");
  const GameState start = read_state(arguments);
  if (start.ending()) throw InputError("the game is already over at the given position");
  const bool usually_start =
      arguments.has("position") || arguments.has("moves") || (selfplay && start.in_setup());
  const std::string choice = arguments.choice("openings", {"varied", "random", "start"})
                                 .value_or(usually_start ? "start" : "varied");
  if (choice == "start") return {Kind::start, start};
  return {choice == "varied" ? Kind::varied : Kind::random, start, selfplay};
}

std::uint64_t read_run_games(const Arguments& arguments, bool selfplay) {
  const auto games = arguments.integer("games", 0, kMaxRunGames);
  if (!games) throw InputError("--games is required");
  if (!selfplay && *games % 2 != 0) {
    throw InputError(
        fmt::format("--games must be even, not {}: each opening is played from both sides", *games));
  }
  return *games;
}

RunPlan read_run_plan(const Arguments& arguments, const std::vector<std::string>& player_specs) {
  const bool selfplay = player_specs.size() == 1;
  RunPlan plan{.players = read_players(arguments, player_specs),
               .openings = read_opening_plan(arguments, selfplay),
               .gauntlet = arguments.has("gauntlet") && player_specs.size() > 2,
               .max_plies = arguments.integer("max-plies", 1, kLongestMatchGame),
               .seed = read_seed(arguments),
               .games = read_run_games(arguments, selfplay),
               .shard = read_shard(arguments),
               .sprt = read_sprt(arguments)};
  if (plan.sprt && plan.players.size() != 2) throw InputError("--sprt needs exactly two players");
  if (!plan.shard.is_whole() && !arguments.has("seed")) {
    throw InputError("--shard needs --seed, the same for every shard, so that they share one run");
  }
  return plan;
}

/// The players of a game take turns, so it needs the threads of the greedier one.
int threads_per_game(const RunPlan& plan) {
  return player_threads(std::ranges::max(plan.players, {}, player_threads));
}

int read_concurrency(const Arguments& arguments, const RunPlan& plan) {
  const std::int64_t usual = read_threads(arguments) / threads_per_game(plan);
  const std::int64_t wanted = arguments.integer("concurrency", 1, kMaxThreads).value_or(usual);
  return static_cast<int>(
      std::max<std::uint64_t>(1, std::min<std::uint64_t>(wanted, plan.schedule().size())));
}

void warn_of_doubts(const RunPlan& plan, int concurrency) {
  const auto is_timed = [](const PlayerSpec& player) {
    const Limits limits = player_limits(player, {});
    return !player.is_random() && (limits.seconds || limits.clock);
  };
  const int needed = concurrency * threads_per_game(plan);
  if (needed > usable_cores() && std::ranges::any_of(plan.players, is_timed)) {
    warn(fmt::format("timed players need {} cores and have only {}; lower --concurrency or their threads",
                     needed, usable_cores()));
  }
  if (plan.sprt && !plan.shard.is_whole()) {
    warn("a shard does not stop early; give --sprt to 'ringside standings' with all the files");
  }
}

void check_run_outputs(const Arguments& arguments, const RunPlan& plan) {
  std::vector<std::string> inputs;
  for (const PlayerSpec& player : plan.players)
    std::ranges::copy(files_named(player), std::back_inserter(inputs));
  std::vector<OutputFlag> outputs = standings_outputs();
  outputs.insert(outputs.begin(), {"out", any_content});
  outputs.push_back({"log", [](std::string_view head) { return head.starts_with(kLogHeading); }});
  check_outputs(arguments, outputs, inputs);
}

EngineHost engine_host(const Arguments& arguments) {
  const auto path = arguments.text("log");
  if (!path) return {interrupted};
  const auto write = [path,
                      file = std::make_shared<Descriptor>(open_to_append(*path))](std::string_view text) {
    if (!write_all(file->get(), text)) throw std::runtime_error(failure_text("write", *path, errno));
  };
  write(kLogHeading);
  return {interrupted, [write, watch = Stopwatch()](std::string_view line) {
            write(fmt::format("{:.3f} {}\n", watch.seconds(), line));
          }};
}

}  // namespace

IfPlayed read_if_played(const Arguments& arguments) {
  if (arguments.text("out") == "-")
    throw InputError("--out must name a file; standard output is for the results");
  if (!arguments.has("resume")) return arguments.has("force") ? IfPlayed::overwrite : IfPlayed::refuse;
  if (arguments.has("force")) throw InputError("give --force or --resume, not both");
  return arguments.has("seed") ? IfPlayed::resume : IfPlayed::resume_with_its_seed;
}

Flags run_flags(bool selfplay) {
  const Flags games = {
      {"games", "N", selfplay ? "How many games to play" : "Games for each pairing, an even number"},
      {"out", "FILE", "The game file, to which each game is added as it ends"},
      {"resume", "", "Play the games that the file lacks, with its seed if none is given"},
      {"force", "", "Overwrite the game file, and reports of other kinds"},
      {"log", "FILE", "Add the talk with outside engines to this file"},
      {"settings", "FILE", "A JSON object of flags and their values; a flag that is typed wins"},
      {"dry-run", "", "Check the settings and start each player, but play nothing"},
      {"concurrency", "N", "Games at a time (default: as many as the threads allow)"},
      {"max-plies", "N",
       fmt::format("Call a game drawn after this many moves (default: {}, or more while a win is proved)",
                   kDefaultMaxPlies)}};
  const Flags defaults = {
      {"time", "SECONDS",
       fmt::format("Time for a move, for players with no limit (default: {})", kDefaultMoveSeconds)},
      {"depth", "N", "Depth in plies, for players with no limit"},
      {"nodes", "N", "Nodes for a move, for players with no limit"},
      {"threads", "N", "Threads for all games together (default: all usable cores)"}};
  const Flags openings = {
      {"book", "FILE", "Begin from these positions in turn, one a line"},
      {"shuffle", "", "Take the book in the order that the seed gives"},
      {"openings", "varied|random|start",
       fmt::format(
           "Begin from even openings, from any, or from the start, where players choose their own set-ups "
           "(default: varied, but start {}with --position or --moves)",
           selfplay ? "in Gygès and " : "")}};
  return games + shard_flag("the games") + position_flags() + openings + defaults + hash_flag() +
         seed_flag() + standings_flags();
}

int play_run(const Arguments& arguments, const std::vector<std::string>& player_specs) {
  catch_finish_signal();
  RunPlan plan = read_run_plan(arguments, player_specs);
  const IfPlayed if_played = read_if_played(arguments);
  const int concurrency = read_concurrency(arguments, plan);
  check_run_outputs(arguments, plan);
  const EngineHost host = engine_host(arguments);
  // A player that cannot start must be found out before the file is touched.
  identify_players(plan, host);
  if (arguments.has("dry-run")) {
    warn_of_doubts(plan, concurrency);
    const std::uint64_t games = plan.schedule().size();
    print_line(arguments.has("json") ? json_text({{"scheduled", games}})
                                     : "Ready to play " + count_text(games, "game") + '.');
    return kSuccess;
  }

  const std::string path = arguments.required_text("out");
  RunFile file(path, if_played, plan, terminal_control());
  if (interrupted()) return kInterrupted;
  if (file.games() > 0) note(fmt::format("Resuming after {}.", count_text(file.games(), "game")));
  warn_of_doubts(plan, concurrency);
  const auto table = [&] { return as_text(scoreboard(file.tally().standings(plan.sprt))) + '\n'; };
  const bool complete =
      play_missing_games(plan, file, {concurrency, asked_to_finish, host}, terminal_control(table));
  report_standings(arguments, file.tally().standings(plan.sprt));
  if (complete) return kSuccess;
  note(fmt::format("Stopped. Add --resume to go on with {}.", printable(path)));
  return kInterrupted;
}

}  // namespace ringside
