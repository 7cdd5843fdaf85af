#include <nlohmann/json.hpp>

#include "engine/gyges/gyges.hpp"
#include "engine/gyges/notation.hpp"
#include "engine/text.hpp"
#include "tools/cli/options.hpp"
#include "tools/cli/output.hpp"
#include "tools/cli/progress.hpp"
#include "tools/io/files.hpp"
#include "tools/openings/first_moves.hpp"
#include "tools/openings/layouts.hpp"
#include "tools/openings/modes.hpp"
#include "tools/openings/study.hpp"

namespace ringside::theory {
namespace {

constexpr std::int64_t kMaxTop = 1'000'000'000;

/// One bar for each step in turn.
class StepProgress {
 public:
  void update(std::string_view step, double done) {
    if (step != step_) bar_.emplace("per cent", 100);
    step_ = step;
    bar_->update(static_cast<std::uint64_t>(100 * std::min(done, 1.0)), step);
  }

 private:
  std::string step_;
  std::optional<cli::ProgressBar> bar_;
};

Query read_query(const cli::Arguments& arguments, const GameState& start) {
  const SearchSettings settings = cli::read_search_settings(arguments, start.game());
  Query query{.variant = start.variant(),
              .limits = cli::read_limits(arguments, kDefaultSeconds),
              .threads = settings.threads,
              .hash_mib = settings.hash_mib,
              .network = settings.network};
  query.top = arguments.integer("top", 0, kMaxTop).value_or(query.top);
  query.max_plies = static_cast<int>(arguments.integer("max-plies", 1, kMaxDepth).value_or(query.max_plies));
  return query;
}

std::optional<OpeningTable> read_table_flag(const cli::Arguments& arguments, int rows) {
  const auto path = arguments.text("table");
  if (!path) return std::nullopt;
  OpeningTable table = load_table(*path);
  if (!table.is_whole())
    throw InputError(printable(*path) + ": this is one part of a study, not a whole table");
  if (table.rows != rows)
    throw InputError(printable(*path) + ": this table is for --setup-rows " + std::to_string(table.rows));
  return table;
}

io::Json answer_to(const cli::Arguments& arguments, const GameState& start, Query query) {
  StepProgress progress;
  query.on_progress = [&](std::string_view step, double done) { progress.update(step, done); };
  if (start.game() != Gyges::kName) return first_moves_json(start, query);
  if (arguments.has("pairs")) return pairs_json(query);
  if (const auto setup = arguments.text("setup")) return setup_report_json(*setup, query);
  if (start.side_to_move() == Side::first) return south_setups_json(query);
  return replies_json(gyges::setup_text(Move::setup(start.history<Gyges>().position().south_view())), query);
}

}  // namespace

int run_ranking(const cli::Arguments& arguments, const GameState& start) {
  if (start.game() == Gyges::kName && !start.in_setup())
    throw InputError("both sides have set up in this position; 'ringside analyse' ranks its moves");
  Query query = read_query(arguments, start);
  const std::optional<OpeningTable> table = read_table_flag(arguments, query.variant.setup_rows);
  if (table) query.table = &*table;
  cli::check_outputs(arguments, {"csv", "html"}, arguments.texts("table"));

  const io::Json answer = answer_to(arguments, start, query);
  if (const auto csv = arguments.text("csv")) io::write_file(*csv, answer_csv(answer));
  if (const auto html = arguments.text("html"))
    io::write_file(*html, answer_html(answer, start.game(), query));
  if (arguments.has("json")) {
    cli::print_json(answer);
  } else {
    cli::print(answer_text(answer));
  }
  return cli::kSuccess;
}

}  // namespace ringside::theory
