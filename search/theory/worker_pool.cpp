#include "search/theory/worker_pool.hpp"

#include "search/core/parallel.hpp"

namespace ringside::theory {

WorkerPool::WorkerPool(const SearchSettings& settings, StopToken stop) : stop_(std::move(stop)) {
  while (std::ssize(evaluators_) < settings.threads)
    evaluators_.emplace_back(settings.network, settings.hash_mib / settings.threads,
                             [this] { return must_stop(); });
}

bool WorkerPool::for_each(std::size_t count, const std::function<void(std::size_t, SetupEvaluator&)>& work) {
  std::atomic<std::size_t> next{0};
  std::atomic<bool> stopped{false};
  run_workers(static_cast<int>(std::min(evaluators_.size(), count)), [&](int worker) {
    try {
      for (std::size_t index = next++; index < count; index = next++) {
        evaluators_[worker].check();
        work(index, evaluators_[worker]);
      }
    } catch (const Cancelled&) {
      stopped = true;
    } catch (...) {
      cancelled_ = true;
      throw;
    }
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
  if (stop_ && stop_()) cancelled_ = true;
  return cancelled_ || (deadline_ && std::chrono::steady_clock::now() >= *deadline_);
}

}  // namespace ringside::theory
