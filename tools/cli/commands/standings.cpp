#include <fmt/format.h>

#include "engine/text.hpp"
#include "tools/cli/match/match_flags.hpp"
#include "tools/cli/output.hpp"
#include "tools/match/statistics/game_rows.hpp"
#include "tools/match/statistics/tally.hpp"
#include "tools/system/files.hpp"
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
  for (const std::string flag : {"exclude-reason", "csv", "html", "games-csv", "moves-csv"}) {
    if (arguments.has(flag)) throw InputError("--" + flag + " needs game files, not --pairs");
  }
  const Match match{parse_pairs(arguments.required_text("pairs")), read_sprt(arguments)};
  const auto json = [&] { return Json{{"match", match_json(match)}}; };
  print_answer(arguments, json, [&] { return as_text(match_table(match)); });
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

/// A CSV file that may be too large for memory. Nothing is written before a MiB of rows is there, or all are.
class RowFile {
 public:
  RowFile(std::optional<std::string> path, std::string_view heading, std::string (*rows)(const GameRecord&))
      : path_(std::move(path)), unwritten_(heading), rows_(rows) {}

  void add(const GameRecord& record) {
    if (path_) unwritten_ += rows_(record);
    if (unwritten_.size() > kMib) flush();
  }

  void flush() {
    if (!path_) return;
    const std::string rows = std::exchange(unwritten_, "");
    if (!file_) {
      const Descriptor held = open_to_append(*path_);  // so that the reader of a named pipe sees no end
      write_file(*path_, rows);
      file_ = open_to_append(*path_);
    } else if (!write_all(file_.get(), rows)) {
      throw std::runtime_error(failure_text("write", *path_, errno));
    }
  }

 private:
  std::optional<std::string> path_;
  std::string unwritten_;
  std::string (*rows_)(const GameRecord&);
  Descriptor file_;
};

int run_standings(const Arguments& arguments) {
  if (arguments.has("pairs")) return report_pairs(arguments);
  if (arguments.operands().empty()) throw InputError("give one or more game files, or --pairs");
  const std::optional<Sprt> sprt = read_sprt(arguments);
  const std::string_view game = arguments.has("game") ? read_game(arguments) : "";
  std::vector<OutputFlag> outputs = standings_outputs();
  outputs.push_back({"games-csv", [](std::string_view head) { return head.starts_with(kGameCsvHeading); }});
  outputs.push_back({"moves-csv", [](std::string_view head) { return head.starts_with(kMoveCsvHeading); }});
  check_outputs(arguments, outputs);
  RowFile games(arguments.text("games-csv"), kGameCsvHeading, game_csv);
  RowFile moves(arguments.text("moves-csv"), kMoveCsvHeading, moves_csv);

  Tally tally(read_excluded(arguments));
  tally.add_files(arguments.operands(), game, terminal_control(), [&](const GameRecord& record) {
    games.add(record);
    moves.add(record);
  });
  if (interrupted()) return kInterrupted;
  const Standings standings = tally.standings(sprt);
  if (sprt && !standings.match && !standings.players.empty()) {
    throw InputError(
        fmt::format("--sprt needs two players, and the games have {}", standings.players.size()));
  }
  games.flush();
  moves.flush();
  report_standings(arguments, standings);
  return kSuccess;
}

}  // namespace

Command standings_command() {
  const Flags own = {{"pairs", "A,B,C,D,E", "In place of files: how many pairs scored 0, ½, 1, 1½ and 2"},
                     {"exclude-reason", "REASON", "Leave out each pair in which a game ended this way", true},
                     {"game", join(game_names(), "|"), "Count only the games of this kind"},
                     {"games-csv", "FILE", "Write one row of CSV for each game"},
                     {"moves-csv", "FILE", "Write one row of CSV for each move"}};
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
