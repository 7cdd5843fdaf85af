#include "tools/analysis/review/review_report.hpp"
#include "tools/cli/game_hints.hpp"
#include "tools/cli/output.hpp"
#include "tools/system/files.hpp"

namespace ringside {
namespace {

int run_review(const Arguments& arguments) {
  ReviewSettings settings{.limits = read_limits(arguments, kDefaultReviewSeconds),
                          .seed = read_seed(arguments)};
  check_search_flags(arguments);
  check_outputs(arguments, {{"html", begins_html_report}});
  const GameRecord record = read_game_file(arguments.operands().front(), read_game_hints(arguments));
  settings.search = read_search_settings(arguments, record.game);

  const GameReview review = review_game(record, settings, terminal_control());
  const Report report = review_report(review);
  print_answer(
      arguments, [&] { return review_json(review); }, [&] { return as_text(report); });
  if (const auto page = arguments.text("html")) write_file(*page, as_html(report));
  return kSuccess;
}

}  // namespace

Command review_command() {
  const Flags own = {{"id", "N", "Which game of a game file (default: the first)"},
                     {"position", "TEXT", "Where a move list starts (default: before the first move)"},
                     {"html", "FILE", "Also write a page with boards and a graph of the score"}};
  return {
      .name = "review",
      .summary = "Go through a recorded game and mark its mistakes",
      .operands = "FILE",
      .flags = own + force_flag() + game_flags() + algorithm_flag() + limit_flags("0.5 s a move") +
               search_flags() + json_flag(),
      .details =
          "FILE is a game file, a saved game, or a list of moves in any notation, with or without numbers "
          "and comments; - is standard input. Limits are for each move. The review works back from the "
          "last move, and Ctrl-C prints what is done.",
      .examples = {"ringside review game.txt --html game.html",
                   "ringside review games.jsonl --id 7 --time 2 --json"},
      .run = run_review};
}

}  // namespace ringside
