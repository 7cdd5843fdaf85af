#include <nlohmann/json.hpp>

#include "tools/cli/options.hpp"
#include "tools/cli/output.hpp"
#include "tools/cli/progress.hpp"
#include "tools/io/files.hpp"
#include "tools/review/game_hints.hpp"
#include "tools/review/reports.hpp"

namespace ringside {
namespace {

GameReview review_with_progress(const GameRecord& record, ReviewRequest request) {
  cli::ProgressBar progress("moves", record.moves.size());
  request.on_progress = [&](std::size_t done, std::size_t /*total*/) { progress.update(done); };
  return review_game(record, request);
}

int run(const cli::Arguments& arguments) {
  const std::string& path = arguments.operands().front();
  const std::optional<std::string> page = arguments.text("html");
  ReviewRequest request{.limits = cli::read_limits(arguments, kDefaultReviewSeconds),
                        .seed = cli::read_seed(arguments)};
  cli::check_search_flags(arguments);
  cli::check_outputs(arguments, {"html"}, {path});
  const GameRecord record = read_game_file(path, read_game_hints(arguments));
  request.settings = cli::read_search_settings(arguments, record.game);

  const GameReview review = review_with_progress(record, request);
  if (arguments.has("json")) {
    cli::print_json(review_json(review));
  } else {
    cli::print(review_text(review));
  }
  if (page) io::write_file(*page, review_html(review));
  return cli::kSuccess;
}

}  // namespace

cli::Command review_command() {
  const cli::Flags own = {{"id", "N", "Which game of a game file (default: the first)"},
                          {"position", "TEXT", "Where a move list starts (default: before the first move)"},
                          {"html", "FILE", "Also write a page with boards and a graph of the score"}};
  return {
      .name = "review",
      .summary = "Go through a recorded game and mark its mistakes",
      .operands = "FILE",
      .flags = own + cli::game_flags() + cli::algorithm_flag() + cli::limit_flags("0.5 s a move") +
               cli::search_flags() + cli::json_flag(),
      .details =
          "FILE is a game file, a saved game, or a list of moves in any notation, with or without numbers "
          "and comments; - is standard input. Limits are for each move. The review works back from the "
          "last move, and Ctrl-C prints what is done.",
      .examples = {"ringside review game.txt --html game.html",
                   "ringside review games.jsonl --id 7 --time 2 --json"},
      .run = run};
}

}  // namespace ringside
