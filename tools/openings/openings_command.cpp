#include <fmt/core.h>

#include "engine/gyges/gyges.hpp"
#include "engine/gyges/notation.hpp"
#include "tools/cli/options.hpp"
#include "tools/cli/positions.hpp"
#include "tools/match/shard.hpp"
#include "tools/openings/modes.hpp"

namespace ringside {
namespace {

using Names = std::vector<std::string>;

/// Refuses flags that would otherwise be ignored without a word.
void check_combination(const cli::Arguments& arguments) {
  const auto needs = [&](const Names& flags, const std::string& mode) {
    for (const std::string& flag : flags) {
      if (arguments.has(flag) && !arguments.has(mode))
        throw InputError(fmt::format("--{} needs --{}", flag, mode));
    }
  };
  const auto excludes = [&](const std::string& mode, const Names& flags) {
    for (const std::string& flag : flags) {
      if (arguments.has(flag) && arguments.has(mode))
        throw InputError(fmt::format("--{} and --{} do not go together", mode, flag));
    }
  };
  needs({"out", "budget", "proof-nodes", "stage", "shard", "resume"}, "study");
  needs({"count", "force"}, "book");
  needs({"games"}, "check");
  excludes("study", {"check", "book", "depth"});
  excludes("check", {"book", "depth", "time"});
  excludes("against", {"setup"});
  for (const std::string mode : {"study", "check", "book"})
    excludes(mode, {"setup", "pairs", "top", "max-plies", "table", "csv", "html"});
  for (const std::string mode : {"study", "check", "pairs", "setup"})
    excludes(mode, {"against", "position", "moves"});
  excludes("pairs", {"setup", "top", "max-plies"});
  excludes("against", {"position", "moves"});
}

GameState read_start(const cli::Arguments& arguments) {
  GameState start = cli::read_state(arguments);
  if (start.ending()) throw InputError("the game is over in this position");
  for (const std::string flag : {"against", "setup", "pairs", "table", "max-plies", "study", "check"}) {
    if (arguments.has(flag) && start.game() != gyges::Gyges::kName)
      throw InputError(fmt::format("--{} is about set-ups, which only Gygès has", flag));
  }
  if (arguments.has("pairs") && (start.variant().setup_rows != 1 || start.variant().allow_null_moves))
    throw InputError("--pairs needs --setup-rows 1, without null moves: no other rule has a table of pairs");
  if (const auto setup = arguments.text("against"))
    start.play(gyges::setup_text(gyges::parse_setup(*setup, start.variant().setup_rows)));
  return start;
}

int run(const cli::Arguments& arguments) {
  check_combination(arguments);
  cli::given_seed(arguments);
  const GameState start = read_start(arguments);
  if (arguments.has("study")) return theory::run_study(arguments, start.variant());
  if (arguments.has("check")) return theory::run_check(arguments, start.variant());
  if (arguments.has("book")) return theory::run_book(arguments, start);
  return theory::run_ranking(arguments, start);
}

cli::Flags ranking_flags() {
  return {{"against", "SETUP", "Rank North's replies to this set-up"},
          {"setup", "SETUP", "Report on this set-up: its rank, replies, traps and first moves"},
          {"top", "N", "List the best N, or all for 0 (default: 10)"},
          {"max-plies", "N", "Solve every reply exactly to N plies (default: 3)"},
          {"pairs", "", "List the 90 × 90 pairs of --setup-rows 1"},
          {"table", "FILE", "Use a study's table in place of the built-in one"},
          {"csv", "FILE", "Also write the rows as CSV"},
          {"html", "FILE", "Also write a report with boards and maps as one HTML file"}};
}

cli::Flags job_flags() {
  return cli::Flags{
             {"book", "FILE", "Write balanced starting positions for a match's --book"},
             {"count", "N", "With --book: how many (default: 100)"},
             {"force", "", "With --book: overwrite the file"},
             {"check", "", "Play the computer's set-ups against random ones that survive five plies"},
             {"games", "N", "With --check: how many (default: 1000)"},
             {"study", "", "Compute the table of one set-up rule afresh"},
             {"out", "FOLDER", "With --study: where its parts and its table go (default: study)"},
             {"budget", "N", "With --study: games for each set-up that is played (default: 256)"},
             {"proof-nodes", "N", "With --study: nodes to solve a home-row pair (default: 100000)"},
             {"stage", "survivors|proofs|screen|games|finals", "With --study: work on this stage alone"},
             {"resume", "", "With --study: go on with the folder, as a study always does"}} +
         shard_flag("a study");
}

}  // namespace

cli::Command openings_command() {
  return {
      .name = "openings",
      .summary = "Rank Gygès set-ups and the replies to them, or Rushi first moves",
      .flags = ranking_flags() + cli::position_flags() + cli::limit_flags("5 s") + cli::search_flags() +
               cli::json_flag() + job_flags(),
      .details =
          "South's set-ups come at once from a built-in table. Replies are solved live, and --time or "
          "--nodes is "
          "then the budget for ranking those that are left. A score is the expected result for the side that "
          "places the set-up, and its basis is a proof, games or the network. With --study and --check, "
          "--nodes "
          "is for one move of a game (default: 1000), and --time ends a study early.",
      .examples = {"ringside openings --top 20 --html setups.html",
                   "ringside openings --against 000000/321123 --time 1",
                   "ringside openings --setup-rows 1 --setup 321123 --time 1",
                   "ringside openings --game rushi --time 1", "ringside openings --book book.txt --count 20"},
      .run = run};
}

}  // namespace ringside
