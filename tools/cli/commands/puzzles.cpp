#include <fmt/core.h>

#include "search/network/network.hpp"
#include "tools/analysis/puzzles/puzzle.hpp"
#include "tools/cli/flags.hpp"
#include "tools/cli/output.hpp"
#include "tools/support/numbers.hpp"
#include "tools/support/report.hpp"
#include "tools/support/stopwatch.hpp"
#include "tools/system/signals.hpp"

namespace ringside {
namespace {

MiningSettings read_mining_settings(const Arguments& arguments, const Limits& limits) {
  constexpr std::uint64_t kGamesPerPuzzle = 2000;
  const std::string_view game = read_game(arguments);
  const auto count = static_cast<std::size_t>(arguments.integer("count", 1, 100'000).value_or(10));
  const auto plies = static_cast<int>(arguments.integer("plies", 1, 15).value_or(3));
  if (plies % 2 == 0 && !game_info(game).can_lose_by_moving) {
    throw InputError(fmt::format("--plies must be odd for {}, where the winner makes the last move", game));
  }
  return {.game = game,
          .variant = read_variant(arguments),
          .count = count,
          .plies = plies,
          .seed = read_seed(arguments),
          .proof_nodes = limits.nodes.value_or(3'000'000),
          .max_games = count * kGamesPerPuzzle,
          .solver = {read_threads(arguments), read_hash(arguments), read_net(arguments, game)}};
}

Json puzzle_set_json(const MiningSettings& settings, const std::vector<Puzzle>& puzzles) {
  Json json = {{"format", kPuzzleFormat},
               {"game", settings.game},
               {"setup_rows", settings.variant.setup_rows},
               {"allow_null_moves", settings.variant.allow_null_moves},
               {"seed", settings.seed},
               {"network", network_id(settings.solver.network.get())},
               {"puzzles", Json::array()}};
  for (const Puzzle& puzzle : puzzles) json["puzzles"].push_back(puzzle_json(puzzle));
  return json;
}

std::string puzzle_set_text(const MiningSettings& settings, const std::vector<Puzzle>& puzzles) {
  TextTable table{{"Position", "Plies", "Grade", "Solution"}};
  for (const Puzzle& puzzle : puzzles) {
    table.rows.push_back(
        {puzzle.position, std::to_string(puzzle.plies), std::string(puzzle.grade()), puzzle.move});
  }
  return fmt::format("{}{}, seed {}\n", puzzles.empty() ? "" : as_text(table) + '\n',
                     count_text(puzzles.size(), "puzzle"), settings.seed);
}

int run_puzzles(const Arguments& arguments) {
  const Limits limits = read_limits(arguments, std::nullopt);
  const MiningSettings settings = read_mining_settings(arguments, limits);
  const Stopwatch watch;
  Control control = terminal_control();
  control.stop = [&] { return interrupted() || watch.seconds() >= limits.seconds.value_or(kMaxSeconds); };
  const std::vector<Puzzle> puzzles = mine_puzzles(settings, control);
  print_answer(
      arguments, [&] { return puzzle_set_json(settings, puzzles); },
      [&] { return puzzle_set_text(settings, puzzles); });
  if (puzzles.size() == settings.count || interrupted()) return kSuccess;
  warn(fmt::format("found only {} of {} {}", puzzles.size(), count_text(settings.count, "puzzle"),
                   control.stop() ? "within --time" : "in " + count_text(settings.max_games, "game")));
  return kFailure;
}

}  // namespace

Command puzzles_command() {
  return {.name = "puzzles",
          .summary = "Find positions with exactly one fastest winning move",
          .flags = Flags{{"count", "N", "How many puzzles to find (default: 10)"},
                         {"plies", "N", "The length of the win, counting both sides' moves (default: 3)"}} +
                   game_flags() +
                   Flags{{"time", "SECONDS", "Stop after this long, with the puzzles found so far"},
                         {"nodes", "N", "Pass over a position whose proof takes more (default: 3,000,000)"}} +
                   search_flags() + json_flag(),
          .details =
              "The positions come from quick games of the program against itself, one at most from each. "
              "It is proved that no move wins sooner and no other as soon. Moves that lead to the same "
              "position count as one. To solve the built-in puzzles, use 'ringside play --puzzle'.",
          .examples = {"ringside puzzles --count 5 --plies 5",
                       "ringside puzzles --game rushi --count 3 --plies 3 --seed 1 --json"},
          .run = run_puzzles};
}

}  // namespace ringside
