#include "tools/match/run_plan.hpp"

#include <fmt/core.h>

#include "engine/text.hpp"
#include "search/library/searcher.hpp"
#include "tools/cli/options.hpp"
#include "tools/match/entrants.hpp"
#include "tools/match/referee.hpp"
#include "tools/player/player_spec.hpp"
#include "tools/standings/report.hpp"

namespace ringside {
namespace {

constexpr std::int64_t kMaxGames = 1'000'000'000;
constexpr std::int64_t kLongestGame = 10'000;

std::string network_of(const PlayerSpec& player, std::string_view game) {
  if (!player.command.empty() || player.algorithm == "random") return "";
  return network_id(cli::load_network(player.net, game).get());
}

std::uint64_t read_games(const cli::Arguments& arguments, bool selfplay) {
  const auto games = arguments.integer("games", 0, kMaxGames);
  if (!games) throw InputError("--games is required");
  if (!selfplay && *games % 2 != 0) {
    throw InputError(
        fmt::format("--games must be even, not {}: each opening is played from both sides", *games));
  }
  return *games;
}

}  // namespace

std::string RunPlan::run() const {
  const Variant variant = openings.start.variant();
  std::string text = fmt::format("{} {} {} {} {} {} {}\n{}\n", RINGSIDE_VERSION, game(), variant.setup_rows,
                                 variant.allow_null_moves, gauntlet, max_plies, seed, openings.identity());
  for (const PlayerSpec& player : players) {
    text += fmt::format("{}\n{}\n{}\n", player.name, player_settings(player), network_of(player, game()));
  }
  return fmt::format("{:016x}", hash_text(text));
}

cli::Flags run_flags(bool selfplay) {
  const cli::Flags games = {
      {"games", "N", selfplay ? "How many games to play" : "Games for each pairing, an even number"},
      {"out", "FILE", "The game file, to which each game is added as it ends"},
      {"resume", "", "Play the games that the file lacks, with its seed if none is given"},
      {"force", "", "Overwrite the file"},
      {"dry-run", "", "Check the settings and start each player, but play nothing"},
      {"concurrency", "N", "Games at a time (default: as many as the threads allow)"},
      {"max-plies", "N",
       fmt::format("Call a game drawn after this many moves (default: {})", kDefaultMaxPlies)}};
  const cli::Flags defaults = {
      {"time", "SECONDS",
       fmt::format("Time for a move, for players with no limit (default: {})", kDefaultMoveSeconds)},
      {"depth", "N", "Depth in plies, for players with no limit"},
      {"nodes", "N", "Nodes for a move, for players with no limit"},
      {"threads", "N", "Threads for all games together (default: all usable cores)"}};
  return games + shard_flag("the games") + opening_flags(selfplay) + defaults + cli::hash_flag() +
         cli::seed_flag() + report_flags();
}

RunPlan read_run_plan(const cli::Arguments& arguments, const std::vector<std::string>& player_specs) {
  const bool selfplay = player_specs.size() == 1;
  RunPlan plan{.players = read_players(arguments, player_specs),
               .openings = read_opening_plan(arguments, selfplay),
               .gauntlet = arguments.has("gauntlet") && player_specs.size() > 2,
               .max_plies = static_cast<int>(
                   arguments.integer("max-plies", 1, kLongestGame).value_or(kDefaultMaxPlies)),
               .seed = cli::read_seed(arguments),
               .games = read_games(arguments, selfplay),
               .shard = read_shard(arguments),
               .sprt = read_sprt(arguments)};
  if (plan.sprt && plan.players.size() != 2) throw InputError("--sprt needs exactly two players");
  if (!plan.shard.is_whole() && !arguments.has("seed")) {
    throw InputError("--shard needs --seed, the same for every shard, so that they share one run");
  }
  return plan;
}

}  // namespace ringside
