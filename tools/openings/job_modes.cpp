// The modes that run a long job: a study, the check of the computer's set-ups, and a book.

#include <fmt/core.h>

#include <filesystem>
#include <mutex>
#include <nlohmann/json.hpp>

#include "engine/text.hpp"
#include "search/library/searcher.hpp"
#include "search/theory/trial.hpp"
#include "search/theory/worker_pool.hpp"
#include "tools/cli/format.hpp"
#include "tools/cli/interrupt.hpp"
#include "tools/cli/options.hpp"
#include "tools/cli/output.hpp"
#include "tools/cli/progress.hpp"
#include "tools/cli/table.hpp"
#include "tools/io/files.hpp"
#include "tools/openings/book.hpp"
#include "tools/openings/modes.hpp"
#include "tools/openings/rows.hpp"
#include "tools/openings/sections.hpp"
#include "tools/openings/study.hpp"

namespace ringside::theory {
namespace {

constexpr std::int64_t kMaxCount = 1'000'000;
constexpr std::int64_t kMaxNodes = 1'000'000'000;
constexpr std::uint32_t kCheckGames = 1000;
constexpr std::uint32_t kBookPositions = 100;
constexpr std::uint64_t kBookNodes = 20'000;

std::uint32_t read_amount(const cli::Arguments& arguments, const std::string& flag, std::int64_t most,
                          std::uint32_t fallback) {
  return static_cast<std::uint32_t>(arguments.integer(flag, 1, most).value_or(fallback));
}

int print_outcome(const cli::Arguments& arguments, const io::Json& json, const std::string& text) {
  if (arguments.has("json")) {
    cli::print_json(json);
  } else {
    cli::print(text);
  }
  return cli::kSuccess;
}

StudyPlan read_plan(const cli::Arguments& arguments, Variant variant) {
  if (variant.allow_null_moves) throw InputError("a study is always made without null moves");
  std::vector<std::string> stages = {"survivors", "screen", "games", "finals"};
  if (variant.setup_rows == 1) stages.insert(stages.begin() + 1, "proofs");
  const Effort usual;
  return {.folder = arguments.text("out").value_or("study"),
          .rows = variant.setup_rows,
          .effort = {read_amount(arguments, "budget", kMaxCount, usual.games),
                     read_amount(arguments, "nodes", kMaxNodes, usual.move_nodes),
                     read_amount(arguments, "proof-nodes", kMaxNodes, usual.proof_nodes)},
          .seed = cli::given_seed(arguments),
          .stage = arguments.choice("stage", stages),
          .seconds = cli::read_limits(arguments, std::nullopt).seconds,
          .shard = read_shard(arguments),
          .search = cli::read_search_settings(arguments, Gyges::kName)};
}

}  // namespace

int run_study(const cli::Arguments& arguments, Variant variant) {
  const StudyOutcome outcome = carry_out(read_plan(arguments, variant));
  io::Json json = {{"complete", outcome.complete}, {"table", nullptr}, {"seed", outcome.seed}};
  cli::Table table(
      {{"Stage"}, {"Set-ups done", cli::Align::right}, {"Processor time in this run", cli::Align::right}});
  for (const StageProgress& stage : outcome.stages) {
    json["stages"].push_back(
        {{"name", stage.name}, {"done", stage.done}, {"total", stage.total}, {"seconds", stage.seconds}});
    table.add_row({stage.name, cli::count_text(stage.done) + " of " + cli::count_text(stage.total),
                   cli::duration_text(stage.seconds)});
  }
  std::string text = table.text() + '\n';
  if (outcome.table) {
    json["table"] = *outcome.table;
    text += fmt::format("Wrote {}.\n", printable(*outcome.table));
  }
  if (!outcome.complete)
    text += "The study is not complete. Run it again to go on, after any other shards have ended.\n";
  return print_outcome(arguments, json, text);
}

int run_check(const cli::Arguments& arguments, Variant variant) {
  const std::uint32_t games = read_amount(arguments, "games", kMaxCount, kCheckGames);
  const std::uint32_t nodes = read_amount(arguments, "nodes", kMaxNodes, Effort{}.move_nodes);
  const std::uint64_t seed = cli::read_seed(arguments);
  const SearchSettings settings = cli::read_search_settings(arguments, Gyges::kName);
  WorkerPool pool(settings.threads, settings.network, settings.hash_mib, cli::interrupted);
  std::array<Results, 2> by_side;
  std::mutex mutex;
  cli::ProgressBar bar("games", games);
  const bool complete = pool.for_each(games, [&](std::size_t game, SetupEvaluator& evaluator) {
    const auto side = static_cast<Side>(game % 2);
    Random random(combine(seed, game));
    const Result result = trial_game(side, variant, nodes, evaluator, random);
    const std::lock_guard lock(mutex);
    by_side[game % 2].add(result, side);
    bar.update(by_side[0].games() + by_side[1].games());
  });

  io::Json json = {{"setup_rows", variant.setup_rows},
                   {"complete", complete},
                   {"nodes", nodes},
                   {"seed", seed},
                   {"network", network_id(settings.network.get())}};
  cli::Table table({{"Side"},
                    {"Games", cli::Align::right},
                    {"Score", cli::Align::right},
                    {"95% interval", cli::Align::right}});
  for (const auto& [name, tally] : {std::pair("South", by_side[0]), std::pair("North", by_side[1]),
                                    std::pair("Both", by_side[0] + by_side[1])}) {
    const io::Json& row = json[lower_case(name)] = games_json(tally);
    if (tally.games() > 0)
      table.add_row({name, cli::count_text(tally.games()), percent_text(tally.score()),
                     interval_text(row["interval"])});
  }
  return print_outcome(
      arguments, json,
      fmt::format("The computer's set-ups against random ones that survive five plies\n\n{}\nSeed {}\n",
                  table.text(), seed));
}

int run_book(const cli::Arguments& arguments, const GameState& start) {
  const std::string path = arguments.required_text("book");
  std::error_code unreadable;
  if (!arguments.has("force") && std::filesystem::is_regular_file(path, unreadable))
    throw InputError(printable(path) + " exists; give --force to overwrite it");
  io::check_writable(path);
  BookOrder order{read_amount(arguments, "count", kMaxCount, kBookPositions),
                  cli::read_limits(arguments, std::nullopt),
                  cli::read_search_settings(arguments, start.game()), cli::read_seed(arguments)};
  if (!order.limits.any()) order.limits.nodes = kBookNodes;

  const std::vector<std::string> positions = balanced_positions(start, order);
  if (positions.empty()) throw std::runtime_error("no balanced position was found, so no book was written");
  io::write_file(path,
                 fmt::format("# Balanced positions by network {}, seed {}\n{}\n",
                             network_id(order.search.network.get()), order.seed, join(positions, "\n")));
  if (positions.size() < order.count && !cli::interrupted())
    cli::warn("no more balanced positions turned up");
  return print_outcome(
      arguments, {{"book", path}, {"count", positions.size()}, {"seed", order.seed}},
      fmt::format("Wrote {} to {}.\n", cli::count_text(positions.size(), "position"), printable(path)));
}

}  // namespace ringside::theory
