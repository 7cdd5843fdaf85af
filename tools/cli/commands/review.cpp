#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "engine/text.hpp"
#include "tools/analysis/review/review_all.hpp"
#include "tools/analysis/review/review_report.hpp"
#include "tools/cli/game_hints.hpp"
#include "tools/records/game_file.hpp"
#include "tools/records/game_source.hpp"
#include "tools/records/study.hpp"
#include "tools/support/escape.hpp"
#include "tools/support/numbers.hpp"
#include "tools/system/files.hpp"

namespace ringside {
namespace {

constexpr std::uint64_t kReviewAllNodes = 40'000;

/// By default nothing depends on the clock, on other threads or on chance.
ReviewSettings read_review_settings(const Arguments& arguments, std::string_view game) {
  ReviewSettings settings{read_search_settings(arguments, game), read_limits(arguments, std::nullopt),
                          given_seed(arguments).value_or(0)};
  if (settings.limits.any()) return settings;
  settings.use_saved = std::ranges::none_of(std::array{"net", "algorithm", "seed", "opening-book"},
                                            [&](const char* flag) { return arguments.has(flag); });
  settings.limits.nodes = arguments.has("all") ? kReviewAllNodes : kReviewNodes;
  if (!arguments.has("threads")) settings.search.threads = 1;
  return settings;
}

/// Refuses what could not be loaded again.
GameRecord record_to_save(const GameReview& review) {
  GameRecord record = with_review(review);
  if (record.study->nodes.size() > Study::kMaxMoves + 1 ||
      json_text(record_json(record)).size() >= kMaxLineBytes) {
    throw InputError(fmt::format("game {} cannot be saved: a reviewed game may have {} and {}", record.id,
                                 count_text(Study::kMaxMoves, "move"), size_text(kMaxLineBytes)));
  }
  return record;
}

void note_saved_reviews() {
  note("Judgements are read from the file. Give a limit, such as --nodes, for new ones.");
}

/// Writes nothing if there are none, so that an earlier file stays.
void write_own_puzzles(const Arguments& arguments, std::vector<Puzzle> puzzles) {
  const auto path = arguments.text("puzzles");
  if (!path) return;
  std::set<std::string> seen;
  std::erase_if(puzzles, [&](const Puzzle& puzzle) { return !seen.insert(puzzle.position).second; });
  if (puzzles.empty()) return warn("the games give no puzzle, so none is written");
  write_file(*path, puzzle_file_text(puzzles));
  note(fmt::format("{}: ringside play --puzzle {}", count_text(puzzles.size(), "puzzle"),
                   escape_shell(printable(*path))));
}

int review_one_game(const Arguments& arguments) {
  const GameRecord record = read_game_file(arguments.operands().front(), read_game_hints(arguments));
  const Control control = terminal_control();
  const GameReview review = review_game(record, read_review_settings(arguments, record.game), control);
  if (review.was_saved) note_saved_reviews();
  const Report report = review_report(review);
  print_answer(
      arguments, [&] { return review_json(review); }, [&] { return as_text(report); });
  if (const auto page = arguments.text("html")) write_file(*page, as_html(report));
  if (const auto path = arguments.text("save"))
    write_file(*path, json_text(record_json(record_to_save(review))) + '\n');
  if (arguments.has("puzzles") && review.complete) {
    write_own_puzzles(arguments, puzzles_of(review, arguments.text("player").value_or(""), control.stop));
  }
  return kSuccess;
}

/// 0 for what cannot be read twice.
std::uint64_t count_games(const std::string& path, const GameHints& hints, const Control& control) {
  std::error_code error;
  if (path == "-" || stream_named(path) || !std::filesystem::is_regular_file(path, error)) return 0;
  std::uint64_t games = 0;
  for (GameSource source(open_text(path), hints); !control.stop() && source.next();) ++games;
  return games;
}

int review_every_game(const Arguments& arguments) {
  const std::string& path = arguments.operands().front();
  const GameHints hints = read_game_hints(arguments);
  const Control control = terminal_control();
  ReviewAllSettings settings{
      .review = [&](std::string_view game) { return read_review_settings(arguments, game); },
      .threads = read_threads(arguments),
      .games = count_games(path, hints, control)};
  if (arguments.has("puzzles")) settings.puzzles_of = arguments.text("player").value_or("");
  GameSource source(open_text(path), hints);

  // The JSON is printed a game at a time, so that no review need be kept.
  const bool json = arguments.has("json");
  std::uint64_t games = 0;
  ReviewTotals totals;
  std::vector<Cells> rows;
  std::vector<Puzzle> puzzles;
  std::optional<GameFileWriter> saved;
  bool any_was_saved = false;
  const auto take = [&](const GameReview& review, const std::vector<Puzzle>& found) {
    if (const auto out = arguments.text("save"); out && !saved) saved.emplace(*out, true);
    if (saved) saved->append(record_to_save(review));
    any_was_saved = any_was_saved || review.was_saved;
    if (json) print((games == 0 ? R"({"games":[)" : ",") + json_text(review_json(review)));
    const Cells row = totals.add(review);
    if (!json || arguments.has("html")) rows.push_back(row);
    puzzles.insert(puzzles.end(), found.begin(), found.end());
    ++games;
  };
  review_all([&] { return source.next(); }, take, settings, control);
  source.warn_of_skipped();
  if (any_was_saved) note_saved_reviews();
  if (games == 0 && control.stop()) return kSuccess;
  if (games == 0) throw InputError(printable(path) + ": there is no game in it to review");

  const Report report = totals.report(std::move(rows));
  const Json rest = {{"players", totals.players_json()},
                     {"skipped", skipped_json(source.skipped())},
                     {"complete", !control.stop()}};
  print(json ? "]," + json_text(rest).substr(1) + '\n' : as_text(report));
  if (const auto page = arguments.text("html")) write_file(*page, as_html(report));
  write_own_puzzles(arguments, std::move(puzzles));
  return has_bad_game(source.skipped()) ? kBadInput : kSuccess;
}

int run_review(const Arguments& arguments) {
  if (arguments.has("all") && arguments.has("id")) throw InputError("give --all or --id, not both");
  if (arguments.has("player") && !arguments.has("puzzles")) throw InputError("--player needs --puzzles");
  read_limits(arguments, std::nullopt);  // bad flags are refused before any input is awaited
  given_seed(arguments);
  check_search_flags(arguments);
  check_outputs(arguments,
                {{"html", begins_html_report}, {"puzzles", begins_puzzle_file}, {"save", no_content}});
  return arguments.has("all") ? review_every_game(arguments) : review_one_game(arguments);
}

}  // namespace

Command review_command() {
  const Flags own = {{"id", "N", "Which game of several, from 0 (default: the first)"},
                     {"all", "", "Review every game, and sum up each player"},
                     {"puzzles", "FILE", "Write the missed wins and missed only defences, for play --puzzle"},
                     {"player", "NAME", "Whose faults become puzzles (default: everyone's)"},
                     {"position", "TEXT", "Where a move list starts (default: before the first move)"},
                     {"save", "FILE", "Write a game file with the judgements, comments and sidelines"},
                     {"html", "FILE", "Also write a page with boards and a graph of the score"}};
  return {.name = "review",
          .summary = "Go through a recorded game and mark its mistakes",
          .operands = "FILE",
          .flags = own + force_flag() + game_flags() + algorithm_flag() +
                   limit_flags(fmt::format("{} nodes a move, or {} with --all", count_text(kReviewNodes),
                                           count_text(kReviewAllNodes))) +
                   search_flags() + opening_book_flag() +
                   Flags{{"seed", "N", "Seed for the choice of set-ups to compare (default: 0)"}} +
                   json_flag(),
          .details =
              "FILE is a game file, a saved game, a site's export, or a list of moves in any notation, with "
              "or without numbers "
              "and comments; - is standard input. Limits are for each move. The review works back from the "
              "last move, and Ctrl-C prints what is done.",
          .examples = {"ringside review game.txt --html game.html",
                       "ringside review games.jsonl --id 7 --time 2 --json",
                       "ringside review games.jsonl --all --puzzles mine.jsonl"},
          .run = run_review};
}

}  // namespace ringside
