#pragma once

#include <cstddef>
#include <functional>

// All use of TBB. Each call has an arena of its own, so a thread that waits in one never picks up the work
// of another, and calls may nest. An exception in any worker is rethrown to the caller, and threads that
// cannot start throw `std::system_error`.
namespace ringside {

/// The cores that this process may run on, at least 1.
int available_cores();

/// Runs `work(0)` on the calling thread and offers `work(1)` to `work(count - 1)` to other threads.
/// The helpers are optional: one may start late, even after `work(0)` has returned, so `work(0)` must be
/// able to finish the job alone. Returns when all have ended.
void run_workers(int count, const std::function<void(int worker)>& work);

/// Calls `work(index, worker)` once for each index below `count`, handing them out in rising order to up
/// to `workers` threads. Two calls with the same `worker` never overlap. An exception ends the loop.
void parallel_for(std::size_t count, int workers,
                  const std::function<void(std::size_t index, int worker)>& work);

}  // namespace ringside
