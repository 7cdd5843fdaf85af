#include <fmt/format.h>

#include "engine/text.hpp"
#include "search/network/network.hpp"
#include "search/players/games.hpp"
#include "search/players/play_out.hpp"
#include "tools/match/players/player_spec.hpp"
#include "tools/match/run.hpp"
#include "tools/records/books.hpp"
#include "tools/records/networks.hpp"
#include "tools/system/machine.hpp"

namespace ringside {
namespace {

/// All of a plan that version 1.0.0 put into its `run`.
std::string plan_text(const RunPlan& plan, std::string_view built_in_network_id) {
  using Kind = OpeningPlan::Kind;
  const auto& [kind, start, keep_moves, book, shuffle] = plan.openings;
  const int kind_number =
      kind < Kind::varied ? static_cast<int>(kind) : (kind == Kind::varied ? 2 : 4) + keep_moves;
  std::string text =
      fmt::format("{} {} {} {} {} {}\n{}\n{}\n{}\n{}\n{}\n", plan.game(), start.variant().setup_rows,
                  start.variant().allow_null_moves, plan.gauntlet, plan.max_plies.value_or(kDefaultMaxPlies),
                  plan.seed, kind_number, start.start(), join(start.moves(), ","), join(book, ","),
                  kind == Kind::varied ? built_in_network_id : "");
  for (const PlayerSpec& player : plan.players) {
    std::string network;
    if (player.command.empty() && !player.is_random()) {
      network =
          player.net.empty() ? built_in_network_id : network_id(load_network(player.net, plan.game()).get());
    }
    if (names_book_file(player.book)) network += file_id(player.book);
    text += fmt::format("{}\n{}\n{}\n", player.name, player_settings(player), network);
  }
  return shuffle ? text + "shuffled\n" : text;
}

std::string run_hash(const RunPlan& plan) {
  const std::string text = plan_text(plan, network_id(built_in_network(plan.game()).get()));
  return fmt::format("{:016x}", hash_text(fmt::format("{}{} {}", text, plan.max_plies.has_value(),
                                                      join(plan.programs, " "))));
}

/// That version knew no programs, and had these networks built in.
std::string run_hash_of_version_1(const RunPlan& plan) {
  return fmt::format("{:016x}",
                     hash_text("1.0.0 " + plan_text(plan, plan.game() == "gyges" ? "4fba6f284e8a3255"
                                                                                 : "799ee03dcb9e4ad3")));
}

/// Refuses a game of another program. For one of another `run`, names as much of the cause as it can tell.
void check_same_run(const GameRecord& record, const RunPlan& plan, const std::string& run) {
  if (record.run.empty()) throw InputError("cannot resume: the game is not from a tournament or self-play");
  const auto rules = [](std::string_view game, Variant variant, std::optional<std::uint64_t> seed) {
    return Json{{"game", game},
                {"--setup-rows", variant.setup_rows},
                {"--allow-null-moves", variant.allow_null_moves},
                {"seed", seed}};
  };
  Json stored = rules(record.game, record.variant, record.seed);
  Json asked = rules(plan.game(), plan.openings.start.variant(), plan.seed);
  std::string changed;
  for (const auto& [name, settings, program, says] : record.players) {
    const auto player = std::ranges::find(plan.players, name, &PlayerSpec::name);
    const bool plays = player != plan.players.end();
    stored["player " + quote(name)] = settings;
    asked["player " + quote(name)] = plays ? player_settings(*player) : "absent";
    if (!plays || program.empty() || program == plan.programs[player - plan.players.begin()]) continue;
    changed = quote(name) + " was played by another " +
              (player->command.empty() ? "build of Ringside" : "version of its engine");
  }
  if (record.run != run) check_same_job(stored, asked);
  if (!changed.empty())
    throw InputError("cannot resume: " + changed + "; bring that back, or begin a new file");
  if (record.run == run) return;
  throw InputError(
      "cannot resume with different settings: the list of players, the openings, --max-plies, a network or "
      "another player's program differs");
}

}  // namespace

RunFile::RunFile(const std::string& path, IfPlayed if_played, RunPlan& plan, const Control& control)
    : path_(printable(path)), writer_(path, if_played == IfPlayed::overwrite), run_(run_hash(plan)) {
  for (const PlayerSpec& player : plan.players) tally_.enter(player.name);
  if (writer_.size() == 0 || if_played == IfPlayed::overwrite) return;
  if (if_played == IfPlayed::refuse) {
    throw InputError(path_ + " already exists; add --resume to go on with it, or --force to overwrite it");
  }
  GameFileReader reader(path);
  resume(reader, plan, if_played == IfPlayed::resume_with_its_seed, control);
  games_ = old_ids_.size();
  if (const auto& tail = reader.damaged_tail(); tail && !control.stop()) {
    control.warn(fmt::format(
        "{}: the last line is torn or damaged; it is kept in {}, and its game will be played again",
        tail->place, writer_.set_aside(*tail)));
  }
}

void RunFile::resume(GameFileReader& reader, RunPlan& plan, bool take_seed, const Control& control) {
  const Schedule schedule = plan.schedule();
  bool is_first = true;
  while (const auto record = reader.next()) {
    if (control.stop()) return;
    if (std::exchange(is_first, false)) {
      if (take_seed) plan.seed = record->seed.value_or(plan.seed);
      run_ = record->run == run_hash_of_version_1(plan) ? record->run : run_hash(plan);
    }
    try {
      check_same_run(*record, plan, run_);
      if (record->id >= schedule.end())
        throw InputError("cannot resume with fewer --games than the file has reached");
      if (!schedule.holds(record->id))
        throw InputError("cannot resume this --shard: the game belongs to another");
      tally_.add(*record);
    } catch (const InputError& error) {
      throw InputError(reader.place() + ": " + error.what());
    }
    if (record->ending) old_ids_.insert(record->id);
  }
  if (!is_first && run_ != run_hash(plan)) {
    control.warn(
        path_ +
        " was begun by Ringside 1.0.0, which did not record its programs; the ones that play on may differ");
  }
}

void RunFile::add(GameRecord record, const Control& control) {
  record.run = run_;
  if (writer_.follow_path()) {
    control.warn(
        path_ +
        " was replaced or removed; games go to the new file, and --resume will play any that it lacks");
  }
  writer_.append(record);
  tally_.add(record);
  ++games_;
}

}  // namespace ringside
