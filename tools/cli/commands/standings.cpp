#include <fmt/format.h>

#include "engine/text.hpp"
#include "tools/cli/match/match_flags.hpp"
#include "tools/cli/output.hpp"
#include "tools/match/statistics/tally.hpp"
#include "tools/system/signals.hpp"

namespace ringside {
namespace {

constexpr std::int64_t kMaxPairCount = 1'000'000'000'000;

PairCounts parse_pairs(const std::string& text) {
  const std::vector<std::string> counts = split(plain_text(text), ", ");
  PairCounts pairs{};
  if (counts.size() != pairs.size()) {
    throw InputError("--pairs must be five counts, such as 12,40,95,52,17, not " + quote(text));
  }
  for (std::size_t kind = 0; kind < pairs.size(); ++kind) {
    pairs[kind] = parse_integer(counts[kind], "a count of --pairs", 0, kMaxPairCount);
  }
  return pairs;
}

int report_pairs(const Arguments& arguments) {
  if (!arguments.operands().empty()) throw InputError("give game files or --pairs, not both");
  for (const std::string flag : {"exclude-reason", "csv", "html"}) {
    if (arguments.has(flag)) throw InputError("--" + flag + " needs game files, not --pairs");
  }
  const Match match{parse_pairs(arguments.required_text("pairs")), read_sprt(arguments)};
  print(arguments.has("json") ? json_text({{"match", match_json(match)}}) + '\n'
                              : as_text(match_table(match)));
  return kSuccess;
}

std::set<Reason> read_excluded(const Arguments& arguments) {
  std::set<Reason> reasons;
  for (const std::string& name : split(join(arguments.texts("exclude-reason"), ","), ",")) {
    const auto reason = parse_reason(name);
    if (!reason) {
      throw InputError("--exclude-reason must be how a game ended, such as time or no-move, not " +
                       quote(name));
    }
    reasons.insert(*reason);
  }
  return reasons;
}

int run_standings(const Arguments& arguments) {
  if (arguments.has("pairs")) return report_pairs(arguments);
  if (arguments.operands().empty()) throw InputError("give one or more game files, or --pairs");
  const std::optional<Sprt> sprt = read_sprt(arguments);
  const std::string_view game = arguments.has("game") ? read_game(arguments) : "";
  check_outputs(arguments, standings_outputs());

  Tally tally(read_excluded(arguments));
  tally.add_files(arguments.operands(), game, terminal_control());
  if (interrupted()) return kInterrupted;
  const Standings standings = tally.standings(sprt);
  if (sprt && !standings.match && !standings.players.empty()) {
    throw InputError(
        fmt::format("--sprt needs two players, and the games have {}", standings.players.size()));
  }
  report_standings(arguments, standings);
  return kSuccess;
}

}  // namespace

Command standings_command() {
  const Flags own = {{"pairs", "A,B,C,D,E", "In place of files: how many pairs scored 0, ½, 1, 1½ and 2"},
                     {"exclude-reason", "REASON", "Leave out each pair in which a game ended this way", true},
                     {"game", join(game_names(), "|"), "Count only the games of this kind"}};
  return {.name = "standings",
          .summary = "Work out results and ratings from game files",
          .operands = "[FILE...]",
          .flags = own + sprt_flag("Test") + standings_flags() + force_flag(),
          .details = "A game that is in several files counts once. Errors are half-widths of 95% intervals.",
          .examples = {"ringside standings games.jsonl --html report.html",
                       "ringside standings --pairs 12,40,95,52,17 --sprt 0,5"},
          .run = run_standings};
}

}  // namespace ringside
