#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "engine/text.hpp"
#include "search/library/searcher.hpp"
#include "tools/cli/format.hpp"
#include "tools/cli/options.hpp"
#include "tools/cli/output.hpp"
#include "tools/cli/positions.hpp"
#include "tools/cli/table.hpp"
#include "tools/inspect/position_header.hpp"
#include "tools/io/json.hpp"

namespace ringside {
namespace {

constexpr double kDefaultSeconds = 5;
constexpr int kMaxLines = 100'000;

io::Json line_json(const Line& line) {
  return {{"move", line.moves.front()}, {"score", cli::score_json(line.score)}, {"pv", line.moves}};
}

/// A finished game has a report without lines.
io::Json report_json(const GameState& state, const SearchReport& report, std::uint64_t seed) {
  io::Json json = {{"position", cli::position_json(state)},
                   {"result", cli::result_json(state)},
                   {"move", nullptr},
                   {"score", nullptr},
                   {"pv", io::Json::array()},
                   {"depth", report.depth},
                   {"nodes", report.nodes},
                   {"seconds", report.seconds},
                   {"lines", io::Json::array()},
                   {"seed", seed}};
  for (const Line& line : report.lines) json["lines"].push_back(line_json(line));
  if (!report.lines.empty()) json.update(line_json(report.lines.front()));
  return json;
}

std::string effort_text(const SearchReport& report) {
  return fmt::format("Depth {}, {}, {}", report.depth, cli::count_text(report.nodes, "node"),
                     cli::duration_text(report.seconds));
}

std::string report_text(const GameState& state, const SearchReport& report, std::uint64_t seed) {
  if (report.lines.empty()) return position_header(state);
  cli::Table table({{"Move"},
                    {fmt::format("For {}", state.side_name(state.side_to_move())), cli::Align::right},
                    {"Line"}});
  for (const Line& line : report.lines) {
    table.add_row({line.moves.front(), cli::score_text(line.score), join(line.moves, " ")});
  }
  return fmt::format("{}\n{}\n{}, seed {}\n", position_header(state), table.text(), effort_text(report),
                     seed);
}

void show_progress(const SearchReport& report) {
  cli::show_status(fmt::format("{}: {}, {}", effort_text(report), cli::score_text(report.score()),
                               join(report.lines.front().moves, " ")));
}

/// Keeps one searcher for as long as the positions are of one game.
class Analyst {
 public:
  explicit Analyst(const cli::Arguments& arguments)
      : arguments_(arguments),
        request_{.limits = cli::read_limits(arguments, kDefaultSeconds),
                 .lines = static_cast<int>(arguments.integer("lines", 1, kMaxLines).value_or(1))},
        seed_(cli::read_seed(arguments)) {
    cli::check_search_flags(arguments);
    if (cli::errors_are_terminal()) request_.on_progress = show_progress;
  }

  void answer(const GameState& state) {
    const SearchReport report = state.ending() ? SearchReport{} : search(state);
    if (arguments_.has("json")) {
      cli::print_json(report_json(state, report, seed_));
    } else {
      cli::print_line(report_text(state, report, seed_));
    }
  }

 private:
  SearchReport search(const GameState& state) {
    if (!searcher_ || game_ != state.game()) {
      game_ = state.game();
      searcher_.reset();  // the old table goes first, to stay within --hash
      searcher_ = make_searcher(game_, cli::read_search_settings(arguments_, game_));
    }
    searcher_->new_game(seed_);  // an answer does not depend on the lines before it
    return searcher_->search(state, request_);
  }

  const cli::Arguments& arguments_;
  SearchRequest request_;
  std::uint64_t seed_;
  std::string_view game_;
  std::unique_ptr<Searcher> searcher_;
};

int run(const cli::Arguments& arguments) {
  Analyst analyst(arguments);
  return cli::for_each_position(arguments, [&](const GameState& state) { analyst.answer(state); });
}

}  // namespace

cli::Command analyse_command() {
  return {
      .name = "analyse",
      .summary = "Search a position for its best moves",
      .flags =
          cli::position_flags() + cli::input_flag() + cli::algorithm_flag() +
          cli::Flags{{"lines", "N", "Show the best N moves, each to a different position (default: 1)"}} +
          cli::limit_flags("5 s") + cli::search_flags() + cli::json_flag(),
      .details =
          "Scores are for the side to move. A percentage is the expected result; a win or loss in N plies is "
          "proved. Ctrl-C stops the search and prints what it has found. 'analyze' works too.",
      .examples = {R"(ringside analyse --moves "321123 321123" --time 1 --lines 3)",
                   "ringside analyse --game rushi --algorithm mcts --nodes 10000 --json"},
      .run = run};
}

}  // namespace ringside
