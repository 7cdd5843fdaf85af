#include <fmt/core.h>

#include <chrono>
#include <nlohmann/json.hpp>

#include "engine/games.hpp"
#include "search/library/searcher.hpp"
#include "tools/cli/format.hpp"
#include "tools/cli/interrupt.hpp"
#include "tools/cli/options.hpp"
#include "tools/cli/output.hpp"
#include "tools/cli/progress.hpp"
#include "tools/cli/table.hpp"
#include "tools/io/json.hpp"
#include "tools/puzzles/miner.hpp"

namespace ringside {
namespace {

constexpr int kFormat = 1;
constexpr std::int64_t kDefaultCount = 10;
constexpr std::int64_t kMaxCount = 100'000;
constexpr std::int64_t kDefaultPlies = 3;
constexpr std::int64_t kMaxPlies = 15;
constexpr std::uint64_t kDefaultProofNodes = 3'000'000;
constexpr std::uint64_t kGamesPerPuzzle = 2000;

int read_plies(const cli::Arguments& arguments, std::string_view game) {
  const auto plies = static_cast<int>(arguments.integer("plies", 1, kMaxPlies).value_or(kDefaultPlies));
  if (plies % 2 == 0 && !with_game(game, []<Game G>() { return G::kCanLoseByMoving; })) {
    throw InputError(fmt::format("--plies must be odd for {}, where the winner makes the last move", game));
  }
  return plies;
}

MiningOrder read_order(const cli::Arguments& arguments) {
  const std::string_view game = cli::read_game(arguments);
  const auto count =
      static_cast<std::size_t>(arguments.integer("count", 1, kMaxCount).value_or(kDefaultCount));
  const Limits limits = cli::read_limits(arguments, std::nullopt);
  const auto end = std::chrono::steady_clock::now() +
                   std::chrono::duration<double>(limits.seconds.value_or(cli::kMaxSeconds));
  return {
      .game = game,
      .variant = cli::read_variant(arguments),
      .count = count,
      .plies = read_plies(arguments, game),
      .seed = cli::read_seed(arguments),
      .proof_nodes = limits.nodes.value_or(kDefaultProofNodes),
      .max_games = count * kGamesPerPuzzle,
      .settings = {cli::read_threads(arguments), cli::read_hash(arguments), cli::read_net(arguments, game)},
      .cancelled = [end] { return cli::interrupted() || std::chrono::steady_clock::now() >= end; }};
}

std::vector<Puzzle> mine_with_progress(MiningOrder order) {
  cli::ProgressBar bar("puzzles", order.count);
  order.on_progress = [&](std::size_t puzzles, std::uint64_t games) {
    bar.update(puzzles, cli::count_text(games, "game"));
  };
  return mine_puzzles(order);
}

io::Json set_json(const MiningOrder& order, const std::vector<Puzzle>& puzzles) {
  io::Json json = {{"format", kFormat},
                   {"game", order.game},
                   {"setup_rows", order.variant.setup_rows},
                   {"allow_null_moves", order.variant.allow_null_moves},
                   {"seed", order.seed},
                   {"network", network_id(order.settings.network.get())},
                   {"puzzles", io::Json::array()}};
  for (const Puzzle& puzzle : puzzles) json["puzzles"].push_back(puzzle_json(puzzle));
  return json;
}

std::string set_text(const MiningOrder& order, const std::vector<Puzzle>& puzzles) {
  cli::Table table({{"Position"}, {"Plies", cli::Align::right}, {"Grade"}, {"Solution"}});
  for (const Puzzle& puzzle : puzzles) {
    table.add_row({puzzle.position, std::to_string(puzzle.plies), std::string(puzzle.grade()), puzzle.move});
  }
  return fmt::format("{}{}, seed {}", puzzles.empty() ? "" : table.text() + '\n',
                     cli::count_text(puzzles.size(), "puzzle"), order.seed);
}

int run(const cli::Arguments& arguments) {
  const MiningOrder order = read_order(arguments);
  const std::vector<Puzzle> puzzles = mine_with_progress(order);
  if (arguments.has("json")) {
    cli::print_json(set_json(order, puzzles));
  } else {
    cli::print_line(set_text(order, puzzles));
  }
  if (puzzles.size() == order.count || cli::interrupted()) return cli::kSuccess;
  cli::warn(
      fmt::format("found only {} of {} {}", puzzles.size(), cli::count_text(order.count, "puzzle"),
                  order.cancelled() ? "within --time" : "in " + cli::count_text(order.max_games, "game")));
  return cli::kFailure;
}

}  // namespace

cli::Command puzzles_command() {
  return {.name = "puzzles",
          .summary = "Find positions with exactly one fastest winning move",
          .flags =
              cli::Flags{{"count", "N", "How many puzzles to find (default: 10)"},
                         {"plies", "N", "The length of the win, counting both sides' moves (default: 3)"}} +
              cli::game_flags() +
              cli::Flags{{"time", "SECONDS", "Stop after this long, with the puzzles found so far"},
                         {"nodes", "N", "Pass over a position whose proof takes more (default: 3,000,000)"}} +
              cli::search_flags() + cli::json_flag(),
          .details =
              "The positions come from quick games of the program against itself, one at most from each. "
              "It is proved that no move wins sooner and no other as soon. Moves that lead to the same "
              "position count as one. To solve the built-in puzzles, use 'ringside play --puzzle'.",
          .examples = {"ringside puzzles --count 5 --plies 5",
                       "ringside puzzles --game rushi --count 3 --plies 3 --seed 1 --json"},
          .run = run};
}

}  // namespace ringside
