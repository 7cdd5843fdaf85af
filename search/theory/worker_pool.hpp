#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <thread>
#include <vector>

#include "search/theory/setup_evaluator.hpp"

namespace ringside::theory {

/// Some threads, each with a `SetupEvaluator`, that stop together.
class WorkerPool {
 public:
  /// `hash_mib` is for all of them. Only the thread that makes the pool ever asks `cancelled`.
  WorkerPool(int threads, const std::shared_ptr<const Network>& network, std::size_t hash_mib,
             std::function<bool()> cancelled);

  /// Calls `work` for each index below `count`. Returns false if it was stopped first.
  bool for_each(std::size_t count,
                const std::function<void(std::size_t index, SetupEvaluator& evaluator)>& work);

  /// Stops the work whenever so many seconds have passed from now, or no longer if there are none.
  void set_deadline(std::optional<double> seconds);

  bool cancelled() const { return cancelled_; }
  bool on_first_thread() const { return std::this_thread::get_id() == first_thread_; }

  /// For work on the first thread, which may throw `Cancelled`.
  SetupEvaluator& evaluator() { return evaluators_.front(); }

 private:
  using Time = std::chrono::steady_clock::time_point;

  bool must_stop();

  std::function<bool()> ask_cancelled_;
  std::thread::id first_thread_ = std::this_thread::get_id();
  std::atomic<bool> cancelled_{false};
  std::optional<Time> deadline_;
  std::vector<SetupEvaluator> evaluators_;
};

}  // namespace ringside::theory
