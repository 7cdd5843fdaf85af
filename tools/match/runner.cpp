#include <fmt/format.h>
#include <atomic>
#include <thread>

#include "engine/bits.hpp"
#include "engine/text.hpp"
#include "search/core/parallel.hpp"
#include "tools/match/players/player_spec.hpp"
#include "tools/match/referee.hpp"
#include "tools/match/run.hpp"
#include "tools/system/machine.hpp"

namespace ringside {
namespace {

/// A cluster ends a job by signalling all its processes, and an engine may get its signal before we do.
constexpr std::chrono::milliseconds kWaitForOwnSignal{100};

/// A player has few favourite set-ups, and left alone it would repeat its games against itself.
constexpr std::size_t kSelfplayExploringPlies = 8;

PlayerRecord record_of(const PlayerSpec& spec, const Player& player) {
  PlayerRecord record{spec.name, player_settings(spec), program_id()};
  player.describe(record);
  return record;
}

/// Plays one thread's games. Only the two players of the last game stay alive, so a tournament of many needs
/// no more memory than a match.
class GameRunner {
 public:
  GameRunner(const RunPlan& plan, EngineHost host) : plan_(plan), host_(std::move(host)) {}

  /// Nothing if the game was cancelled.
  std::optional<GameRecord> play(const Fixture& fixture, GameState opening) {
    const GameConditions conditions{.seed = combine(scramble(plan_.seed), fixture.id),
                                    .max_plies = plan_.max_plies,
                                    .cancelled = host_.stop,
                                    .exploring_plies = fixture.pair ? 0 : kSelfplayExploringPlies};
    if (numbers_[0] == fixture.players[1] || numbers_[1] == fixture.players[0]) {
      std::swap(numbers_[0], numbers_[1]);
      std::swap(players_[0], players_[1]);
    }
    auto record = play_game(std::move(opening), {seat(fixture, 0), seat(fixture, 1)}, conditions);
    if (record && record->ending->reason == Reason::crash) std::this_thread::sleep_for(kWaitForOwnSignal);
    if (!record || (record->ending->reason == Reason::crash && host_.stop())) return std::nullopt;
    record->id = fixture.id;
    record->pair = fixture.pair;
    record->seed = plan_.seed;
    for (const int side : {0, 1}) {
      const PlayerRecord& player = record->players[side] =
          record_of(plan_.players[numbers_[side]], *players_[side]);
      if (player.program != plan_.programs[numbers_[side]]) {
        throw InputError(fmt::format("the program of {} has changed during the run", quote(player.name)));
      }
    }
    return record;
  }

 private:
  Seat seat(const Fixture& fixture, int side) {
    if (std::exchange(numbers_[side], fixture.players[side]) != fixture.players[side]) players_[side].reset();
    const PlayerSpec& spec = plan_.players[numbers_[side]];
    if (!players_[side]) players_[side] = make_player(spec, plan_.game(), host_);
    return {*players_[side], spec.clock};
  }

  const RunPlan& plan_;
  EngineHost host_;
  std::array<std::size_t, 2> numbers_{};
  std::array<std::unique_ptr<Player>, 2> players_;
};

class Runner {
 public:
  Runner(const RunPlan& plan, RunFile& file, const RunnerSettings& settings, const Control& control)
      : plan_(plan),
        schedule_(plan.schedule()),
        file_(file),
        settings_(settings),
        control_(control),
        openings_(plan.openings, plan.seed) {
    for (const std::uint64_t id : file.old_ids()) {
      if (schedule_.at(id).pair && !had(id ^ 1)) owed_.insert(id ^ 1);
    }
    judge();
  }

  bool run() {
    // The pairs that were under way at a decision can take it back, and then the match goes on.
    while (!cancelled() && !settings_.finish() && !is_complete()) start_workers(settings_.concurrency);
    if (failure_) std::rethrow_exception(failure_);
    if (cancelled() || !is_complete()) return false;
    file_.finish();
    return true;
  }

 private:
  bool cancelled() const { return failed_ || control_.stop(); }
  bool had(std::uint64_t id) const { return file_.old_ids().contains(id); }
  bool is_complete() const { return file_.games() == schedule_.size() || (decided_ && owed_.empty()); }

  /// Waiting for an outside engine would hold up one of TBB's threads, so that is done on plain ones.
  void start_workers(int count) {
    if (std::ranges::all_of(plan_.players, &std::string::empty, &PlayerSpec::command)) {
      return run_workers(count, [this](int /*worker*/) { work(); });
    }
    std::vector<std::jthread> threads;
    for (int worker = 1; worker < count; ++worker) threads.emplace_back([this] { work(); });
    work();
  }

  void work() {
    GameRunner games(plan_, {[this] { return cancelled(); }, settings_.host.log});
    try {
      while (const auto id = take_game()) {
        const Fixture fixture = schedule_.at(*id);
        const auto record = games.play(fixture, openings_.at(fixture.opening));
        if (record) finish_game(*record);
      }
    } catch (...) {
      // Once the run is cancelled, an engine that was starting fails for that reason alone.
      const std::lock_guard lock(mutex_);
      if (!cancelled()) failure_ = std::current_exception();
      failed_ = true;
    }
  }

  /// Pairs that have begun come first, and are finished even after a decision.
  std::optional<std::uint64_t> take_game() {
    const std::lock_guard lock(mutex_);
    if (cancelled() || settings_.finish()) return std::nullopt;
    if (!owed_.empty()) return owed_.extract(owed_.begin()).value();
    while (!decided_ && next_id_ < schedule_.end()) {
      const std::uint64_t id = next_id_;
      const bool paired = schedule_.at(id).pair.has_value();
      next_id_ += paired ? 2 : 1;
      if (!schedule_.holds(id) || had(id) || (paired && had(id + 1))) continue;
      if (paired) owed_.insert(id + 1);
      return id;
    }
    return std::nullopt;
  }

  void finish_game(const GameRecord& record) {
    const std::lock_guard lock(mutex_);
    const bool had_repeats = file_.tally().repeats() > 0;
    file_.add(record, control_);
    if (!record.detail.empty()) {
      control_.warn(fmt::format("game {}, {} against {}: {}: {}", record.id, record.players[0].name,
                                record.players[1].name, reason_text(record.ending->reason), record.detail));
    }
    if (!had_repeats && file_.tally().repeats() > 0)
      control_.warn("games are repeating move for move; more openings would tell more");
    judge();
  }

  /// Also reports the progress. A shard sees only its own games, so it never decides.
  void judge() {
    const PairCounts pairs = file_.tally().first_pairs();
    std::string remark = plan_.players.size() == 2 && total(pairs) > 0 ? match_remark(pairs) : "";
    if (plan_.sprt && total(pairs) > 0) {
      const double llr = plan_.sprt->llr(pairs);
      decided_ = plan_.shard.is_whole() && Sprt::decision(llr);
      remark += fmt::format(", LLR {:.2f}", llr);
    }
    control_.progress({"games", file_.games(), schedule_.size(), remark});
  }

  const RunPlan& plan_;
  const Schedule schedule_;
  RunFile& file_;
  const RunnerSettings& settings_;
  const Control& control_;
  OpeningSource openings_;
  std::atomic<bool> failed_ = false;

  std::mutex mutex_;  ///< guards the file and all below
  std::uint64_t next_id_ = 0;
  std::set<std::uint64_t> owed_;  ///< games whose pair has begun
  bool decided_ = false;
  std::exception_ptr failure_;
};

}  // namespace

void identify_players(RunPlan& plan, const EngineHost& host) {
  plan.programs.clear();
  for (const PlayerSpec& spec : plan.players) {
    plan.programs.push_back(record_of(spec, *make_player(spec, plan.game(), host)).program);
  }
}

bool play_missing_games(const RunPlan& plan, RunFile& file, const RunnerSettings& settings,
                        const Control& control) {
  return Runner(plan, file, settings, control).run();
}

}  // namespace ringside
