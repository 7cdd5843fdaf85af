#include "search/parallel.hpp"

#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/task_arena.h>
#include <tbb/task_group.h>

#include <algorithm>
#include <atomic>
#include <exception>

#include "search/limits.hpp"

namespace ringside {
namespace {

/// TBB starts no more threads than there are cores unless told to, and sizes its stacks only once.
void configure_threads() {
  constexpr std::size_t kStackBytes = std::size_t{16} << 20;
  static const tbb::global_control stack(tbb::global_control::thread_stack_size, kStackBytes);
  static const tbb::global_control threads(tbb::global_control::max_allowed_parallelism, kMaxThreads);
}

}  // namespace

int available_cores() { return std::clamp(tbb::info::default_concurrency(), 1, kMaxThreads); }

void run_workers(int count, const std::function<void(int)>& work) {
  if (count <= 1) return work(0);
  configure_threads();
  tbb::task_arena arena(count);
  arena.execute([&] {
    tbb::task_group group;
    for (int worker = 1; worker < count; ++worker) group.run([&work, worker] { work(worker); });
    // Not `run_and_wait`, which skips its function once a helper has thrown.
    std::exception_ptr failure;
    try {
      work(0);
    } catch (...) {
      failure = std::current_exception();
    }
    group.wait();
    if (failure) std::rethrow_exception(failure);
  });
}

void parallel_for(std::size_t count, int workers, const std::function<void(std::size_t, int)>& work) {
  std::atomic<std::size_t> next{0};
  run_workers(static_cast<int>(std::min<std::size_t>(workers, count)), [&](int worker) {
    try {
      for (std::size_t index = next++; index < count; index = next++) work(index, worker);
    } catch (...) {
      next = count;
      throw;
    }
  });
}

}  // namespace ringside
