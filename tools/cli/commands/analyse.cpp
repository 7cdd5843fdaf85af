#include <fmt/core.h>

#include "engine/text.hpp"
#include "search/library/searcher.hpp"
#include "tools/cli/output.hpp"
#include "tools/cli/positions.hpp"
#include "tools/records/scores.hpp"
#include "tools/support/report.hpp"

namespace ringside {
namespace {

Json analysed_line(const Line& line) {
  return {{"move", line.moves.front()},
          {"score", score_json(line.score)},
          {"pv", line.moves},
          {"exact", line.exact},
          {"from_book", line.from_book}};
}

/// A finished game has a report without lines.
Json analysis_json(const GameState& state, const SearchReport& report, std::uint64_t seed) {
  Json json = {{"position", state.position()},
               {"result", result_json(state)},
               {"move", nullptr},
               {"score", nullptr},
               {"pv", Json::array()},
               {"exact", false},
               {"from_book", false},
               {"depth", report.depth},
               {"nodes", report.nodes},
               {"seconds", report.seconds},
               {"lines", Json::array()},
               {"seed", seed}};
  for (const Line& line : report.lines) json["lines"].push_back(analysed_line(line));
  if (!report.lines.empty()) json.update(analysed_line(report.lines.front()));
  return json;
}

std::string effort_text(const SearchReport& report) {
  return fmt::format("Depth {}, {}, {}", report.depth, count_text(report.nodes, "node"),
                     duration_text(report.seconds));
}

std::string analysis_text(const GameState& state, const SearchReport& report, std::uint64_t seed) {
  if (report.lines.empty()) return position_header(state);
  TextTable table{{"Move", fmt::format("For {}", state.side_name(state.side_to_move())), "Line"}};
  for (const Line& line : report.lines) {
    const std::string bound = line.score.is_proved() && !line.exact ? " at most" : "";
    const std::string score = line.exact && !line.score.is_proved() ? "draw" : score_text(line.score);
    table.rows.push_back(
        {line.moves.front(), score + bound + (line.from_book ? " (book)" : ""), join(line.moves, " ")});
  }
  return fmt::format("{}\n{}\n{}, seed {}\n", position_header(state), as_text(table), effort_text(report),
                     seed);
}

void show_analysis(const SearchReport& report) {
  show_status(fmt::format("{}: {}, {}", effort_text(report), score_text(report.score()),
                          join(report.lines.front().moves, " ")));
}

int run_analyse(const Arguments& arguments) {
  constexpr int kMaxLines = 100'000;
  SearchRequest request{.limits = read_limits(arguments, 5),
                        .lines = static_cast<int>(arguments.integer("lines", 1, kMaxLines).value_or(1)),
                        .shortest = true};
  if (errors_are_terminal()) request.on_progress = show_analysis;
  const std::uint64_t seed = read_seed(arguments);
  check_search_flags(arguments);

  ForLatestGame<Searcher> latest;
  return for_each_position(arguments, [&](const GameState& state) {
    SearchReport report;
    if (!state.ending()) {
      Searcher& searcher = latest.get(state.game(), [&] {
        return make_searcher(state.game(), read_search_settings(arguments, state.game()));
      });
      searcher.new_game(seed);  // an answer does not depend on the lines before it
      report = searcher.search(state, request);
    }
    print_answer(
        arguments, [&] { return analysis_json(state, report, seed); },
        [&] { return analysis_text(state, report, seed) + '\n'; });
  });
}

}  // namespace

Command analyse_command() {
  return {
      .name = "analyse",
      .summary = "Search a position for its best moves",
      .flags = position_flags() + input_flag() + algorithm_flag() +
               Flags{{"lines", "N", "Show the best N moves, each to a different position (default: 1)"}} +
               limit_flags("5 s") + search_flags() + opening_book_flag() + json_flag(),
      .details =
          "Scores are for the side to move. A percentage is the expected result; a win or loss in N plies is "
          "proved. Ctrl-C stops the search and prints what it has found. 'analyze' works too.",
      .examples = {R"(ringside analyse --moves "321123 321123" --time 1 --lines 3)",
                   "ringside analyse --game rushi --algorithm mcts --nodes 10000 --json"},
      .run = run_analyse};
}

}  // namespace ringside
