#include <fmt/core.h>

#include "engine/text.hpp"
#include "tools/cli/game_hints.hpp"
#include "tools/cli/output.hpp"
#include "tools/records/game_source.hpp"
#include "tools/support/numbers.hpp"
#include "tools/system/files.hpp"
#include "tools/system/signals.hpp"

namespace ringside {
namespace {

int run_import(const Arguments& arguments) {
  const std::string out = arguments.required_text("out");
  check_outputs(arguments, {{"out", no_content}});
  const GameHints hints = read_game_hints(arguments);

  std::string lines;
  std::uint64_t games = 0;
  std::vector<SkippedGame> skipped;
  for (const std::string& path : arguments.operands()) {
    try {
      GameSource source(open_text(path), hints);
      while (std::optional<GameRecord> record = source.next()) {
        if (interrupted()) return kInterrupted;
        if (record->run.empty()) record->id = games;  // a match needs its own ids to tell its pairs
        lines += json_text(record_json(*record)) + '\n';
        ++games;
      }
      source.warn_of_skipped();
      skipped.insert(skipped.end(), source.skipped().begin(), source.skipped().end());
    } catch (const InputError& error) {
      warn(error.what());
      skipped.push_back({printable(path), 0, error.what()});
    }
  }
  if (interrupted()) return kInterrupted;
  if (games > 0) write_file(out, lines);

  std::string text = fmt::format("{} written to {}, {} skipped\n", count_text(games, "game"), printable(out),
                                 skipped.size());
  print_answer(
      arguments,
      [&] {
        return Json{{"games", games}, {"skipped", skipped_json(skipped)}};
      },
      [&] { return text; });
  return games == 0 || has_bad_game(skipped) ? kBadInput : kSuccess;
}

}  // namespace

Command import_command() {
  return {
      .name = "import",
      .summary = "Write the games of site exports and move lists as one game file",
      .operands = "FILE...",
      .flags = Flags{{"out", "FILE", "The game file to write"}} + force_flag() + game_flags() + json_flag(),
      .details =
          "Each FILE is a download from Abstract Play or Boardspace, a list copied from gyges-online, a "
          "list of moves or a game file; - is standard input. Games of other kinds are skipped. A bad "
          "game is named and the others are written, but the status is then 2.",
      .examples = {"ringside import abstract-play.json boardspace.sgf --out games.jsonl"},
      .run = run_import};
}

}  // namespace ringside
