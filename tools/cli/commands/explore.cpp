#include <nlohmann/json.hpp>

#include "tools/analysis/openings/explorer.hpp"
#include "tools/cli/game_hints.hpp"
#include "tools/cli/positions.hpp"
#include "tools/records/game_source.hpp"
#include "tools/system/files.hpp"
#include "tools/system/signals.hpp"

namespace ringside {
namespace {

/// Where the flags are silent, the game and the set-up rule are those of the user's first game.
GameState explored_state(Arguments arguments, const GameRecord& first) {
  if (!arguments.has("position")) arguments.set_default("game", {first.game});
  if (first.variant.setup_rows == 1 && read_game(arguments) == first.game)
    arguments.set_default("setup-rows", {"1"});
  return read_state(arguments);
}

theory::MoveResults read_results(const Arguments& arguments, const std::vector<std::string>& paths) {
  GameHints hints = read_game_hints(arguments);
  hints.position.reset();
  std::optional<theory::MoveResults> results;
  for (const std::string& path : paths) {
    GameSource source(open_text(path), hints);
    for (auto record = source.next(); record && !interrupted(); record = source.next()) {
      if (!results) results.emplace(explored_state(arguments, *record));
      results->add(*record);
    }
    source.warn_of_skipped();
  }
  return results ? *results : theory::MoveResults(read_state(arguments));
}

int run_explore(const Arguments& arguments) {
  constexpr std::int64_t kMostRows = 1'000'000;
  std::vector<std::string> paths = arguments.texts("games");
  check_outputs(arguments, {{"csv", theory::begins_exploration_csv}, {"html", begins_html_report}}, paths);
  paths.insert(paths.end(), arguments.operands().begin(), arguments.operands().end());
  const theory::MoveResults results = read_results(arguments, paths);
  if (interrupted()) return kInterrupted;
  if (results.state().ending()) throw InputError("the game is over in this position");

  theory::ExploreSettings settings{.limits = read_limits(arguments, std::nullopt),
                                   .search = read_search_settings(arguments, results.state().game())};
  settings.top = arguments.integer("top", 0, kMostRows).value_or(settings.top);
  if (!arguments.has("threads")) settings.search.threads = 1;  // so that the answer is the same each time
  const theory::Exploration exploration = explore(results, settings, terminal_control());
  if (const auto path = arguments.text("csv")) write_file(*path, to_csv(exploration));
  if (const auto path = arguments.text("html")) {
    Report report = to_report(exploration);
    add_repertoire(report, exploration, settings);
    write_file(*path, as_html(report));
  }
  arguments.has("json") ? print_json(to_json(exploration)) : print(as_text(to_report(exploration)));
  return kSuccess;
}

}  // namespace

Command explore_command() {
  const Flags own = {
      {"games", "FILE", "Show how each move fared in these games; more files may follow", true},
      {"top", "N", "List the best N and the N most played, or all for 0 (default: 10)"},
      {"csv", "FILE", "Also write the rows as CSV"},
      {"html", "FILE", "Also write a repertoire with boards, for printing"},
      {"threads", "N", "Threads for a search (default: 1)"}};
  return {
      .name = "explore",
      .summary = "Show the opening book's choices, beside how they fared in your games",
      .operands = "[FILE...]",
      .flags = position_flags() + own + opening_book_flag() + limit_flags("100000 nodes") + hash_flag() +
               net_flag() + force_flag() + json_flag(),
      .details =
          "Scores and results are for the side to move. The limits are for moves that the book does not "
          "have, "
          "and for Rushi. A file may be a game file, a site's export or a list of moves, and its first game "
          "gives the game and the set-up rule unless flags do.",
      .examples = {"ringside explore --setup-rows 1",
                   R"(ringside explore --setup-rows 1 --moves "321123" --html repertoire.html)",
                   "ringside explore --game rushi"},
      .run = run_explore};
}

}  // namespace ringside
