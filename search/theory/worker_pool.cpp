#include "search/theory/worker_pool.hpp"

#include "search/core/parallel.hpp"

namespace ringside::theory {

WorkerPool::WorkerPool(int threads, const std::shared_ptr<const Network>& network, std::size_t hash_mib,
                       std::function<bool()> cancelled)
    : ask_cancelled_(std::move(cancelled)) {
  for (int thread = 0; thread < threads; ++thread)
    evaluators_.emplace_back(network, hash_mib / threads, [this] { return must_stop(); });
}

bool WorkerPool::for_each(std::size_t count, const std::function<void(std::size_t, SetupEvaluator&)>& work) {
  std::atomic<std::size_t> next{0};
  std::atomic<int> busy{0};
  std::atomic<bool> stopped{false};
  const auto take_work = [&](SetupEvaluator& evaluator) {
    for (std::size_t index = next++; index < count; index = next++) {
      evaluator.check();
      work(index, evaluator);
    }
  };
  run_workers(static_cast<int>(std::min(evaluators_.size(), count)), [&](int worker) {
    ++busy;
    try {
      take_work(evaluators_[worker]);
    } catch (const Cancelled&) {
      stopped = true;
    } catch (...) {
      cancelled_ = true;
      --busy;
      throw;
    }
    --busy;
    // No other thread can learn of a cancellation, so the first keeps asking while any is at work.
    while (worker == 0 && busy > 0 && !must_stop())
      std::this_thread::sleep_for(std::chrono::microseconds(200));
  });
  return !stopped;
}

void WorkerPool::set_deadline(std::optional<double> seconds) {
  deadline_.reset();
  if (!seconds) return;
  deadline_ = std::chrono::steady_clock::now() +
              std::chrono::duration_cast<Time::duration>(std::chrono::duration<double>(*seconds));
}

bool WorkerPool::must_stop() {
  if (ask_cancelled_ && on_first_thread() && ask_cancelled_()) cancelled_ = true;
  return cancelled_ || (deadline_ && std::chrono::steady_clock::now() >= *deadline_);
}

}  // namespace ringside::theory
