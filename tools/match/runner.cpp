#include "tools/match/runner.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>

#include "search/core/parallel.hpp"
#include "tools/cli/interrupt.hpp"
#include "tools/match/board.hpp"
#include "tools/match/live_view.hpp"
#include "tools/match/opening_source.hpp"

namespace ringside {
namespace {

class Runner {
 public:
  Runner(const RunPlan& plan, RunFile& file)
      : plan_(plan),
        schedule_(plan.schedule()),
        file_(file),
        openings_(plan.openings, plan.seed),
        view_(plan, file) {
    for (const std::uint64_t id : file.old_ids()) {
      if (schedule_.at(id).pair && !file.had(id ^ 1)) owed_.insert(id ^ 1);
    }
    judge();
  }

  void run(int concurrency) {
    // The pairs that were under way at a decision can take it back, and then the match goes on.
    while (!cancelled() && file_.games() < schedule_.size() && (!decided_ || !owed_.empty())) {
      start_workers(concurrency);
    }
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  bool cancelled() const { return failed_ || cli::interrupted(); }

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
    Board board(plan_);
    try {
      while (const auto id = take_game()) {
        const Fixture fixture = schedule_.at(*id);
        const auto record =
            board.play(fixture, openings_.at(fixture.opening), [this] { return cancelled(); });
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
    if (cancelled()) return std::nullopt;
    if (!owed_.empty()) return owed_.extract(owed_.begin()).value();
    while (!decided_ && next_id_ < schedule_.end()) {
      const std::uint64_t id = next_id_;
      const bool paired = schedule_.at(id).pair.has_value();
      next_id_ += paired ? 2 : 1;
      if (!schedule_.holds(id) || file_.had(id) || (paired && file_.had(id + 1))) continue;
      if (paired) owed_.insert(id + 1);
      return id;
    }
    return std::nullopt;
  }

  void finish_game(const GameRecord& record) {
    const std::lock_guard lock(mutex_);
    file_.add(record);
    judge();
    view_.show(record);
  }

  /// A shard sees only its own games, so it never decides.
  void judge() {
    if (!plan_.sprt || !plan_.shard.is_whole()) return;
    decided_ = Sprt::decision(plan_.sprt->llr(file_.tally().first_pairs())).has_value();
  }

  const RunPlan& plan_;
  const Schedule schedule_;
  RunFile& file_;
  OpeningSource openings_;
  std::atomic<bool> failed_ = false;

  std::mutex mutex_;  ///< guards the file and all below
  LiveView view_;
  std::uint64_t next_id_ = 0;
  std::set<std::uint64_t> owed_;  ///< games whose pair has begun
  bool decided_ = false;
  std::exception_ptr failure_;
};

}  // namespace

void play_missing_games(const RunPlan& plan, RunFile& file, int concurrency) {
  Runner(plan, file).run(concurrency);
}

}  // namespace ringside
