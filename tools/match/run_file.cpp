#include "tools/match/run_file.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/text.hpp"
#include "tools/cli/format.hpp"
#include "tools/cli/interrupt.hpp"
#include "tools/cli/output.hpp"
#include "tools/player/player_spec.hpp"
#include "tools/record/game_file_reader.hpp"

namespace ringside {
namespace {

std::string read_path(const cli::Arguments& arguments) {
  if (arguments.has("force") && arguments.has("resume"))
    throw InputError("give --force or --resume, not both");
  std::string path = arguments.required_text("out");
  if (path == "-") throw InputError("--out must name a file; standard output is for the standings");
  return path;
}

/// As much as a record can tell of why it is not from this run.
std::string difference(const GameRecord& record, const RunPlan& plan) {
  if (record.run.empty()) return "it is not from a tournament or self-play";
  if (record.game != plan.game()) return "its game is " + record.game;
  if (record.variant != plan.openings.start.variant()) return "--setup-rows or --allow-null-moves differs";
  if (record.seed && record.seed != plan.seed) return fmt::format("its seed is {}", *record.seed);
  for (const auto& [name, settings] :
       {std::pair(record.first, record.first_settings), std::pair(record.second, record.second_settings)}) {
    const auto player = std::ranges::find(plan.players, name, &PlayerSpec::name);
    if (player == plan.players.end()) return "it has the player " + quote(name);
    if (player_settings(*player) != settings) return fmt::format("{} had {}", quote(name), settings);
  }
  return "the list of players, the openings, --max-plies, a network or the version of Ringside differs";
}

}  // namespace

RunFile::RunFile(const cli::Arguments& arguments, RunPlan& plan)
    : path_(read_path(arguments)), writer_(path_), run_(plan.run()) {
  for (const PlayerSpec& player : plan.players) tally_.enter(player.name);
  if (writer_.size() == 0) return;
  if (arguments.has("resume")) {
    resume(plan, !arguments.has("seed"));
  } else if (arguments.has("force")) {
    writer_.truncate(0);
  } else {
    throw InputError(path_ + " already exists; add --resume to go on with it, or --force to overwrite it");
  }
}

void RunFile::resume(RunPlan& plan, bool take_seed) {
  writer_.check_encoding();
  const Schedule schedule = plan.schedule();
  GameFileReader reader(path_);
  while (const auto record = reader.next()) {
    if (cli::interrupted()) return;
    if (std::exchange(take_seed, false)) {
      plan.seed = record->seed.value_or(plan.seed);
      run_ = plan.run();
    }
    const auto refuse = [&](const std::string& cause) {
      throw InputError(fmt::format("{}: cannot resume {}", reader.place(), cause));
    };
    if (record->run != run_) refuse("with different settings: " + difference(*record, plan));
    if (record->id >= schedule.end()) refuse("with fewer --games than the file has reached");
    if (!schedule.holds(record->id)) refuse("this --shard: the game belongs to another");
    tally_.add(*record);
    if (record->ending) old_ids_.insert(record->id);
  }
  if (const auto& torn = reader.torn_line()) {
    cli::warn(printable(torn->place) + ": the last line is torn; its game will be played again");
    writer_.truncate(torn->offset);
  }
  games_ = old_ids_.size();
  cli::note(fmt::format("Resuming after {}.", cli::count_text(games_, "game")));
}

void RunFile::add(GameRecord record) {
  record.run = run_;
  writer_.append(record);
  tally_.add(record);
  ++games_;
}

}  // namespace ringside
