#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <vector>

#include "search/theory/setup_evaluator.hpp"

namespace ringside::theory {

/// Some threads, each with a `SetupEvaluator`, that stop together.
class WorkerPool {
 public:
  /// The hash memory is for all the threads together, and any of them may ask `stop`.
  WorkerPool(const SearchSettings& settings, StopToken stop);

  /// Calls `work` for each index below `count`. Returns false if it was stopped first.
  bool for_each(std::size_t count,
                const std::function<void(std::size_t index, SetupEvaluator& evaluator)>& work);

  /// Stops the work whenever so many seconds have passed from now, or no longer if there are none.
  void set_deadline(std::optional<double> seconds);

  bool cancelled() const { return cancelled_; }

  const Network* network() const { return evaluators_.front().network(); }

 private:
  using Time = std::chrono::steady_clock::time_point;

  bool must_stop();

  StopToken stop_;
  std::atomic<bool> cancelled_{false};
  std::optional<Time> deadline_;
  std::vector<SetupEvaluator> evaluators_;
};

}  // namespace ringside::theory
