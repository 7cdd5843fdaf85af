// Threads from the workers that the page has started beforehand. On a plain host there are none.
#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>
#include <vector>

#include "search/core/parallel.hpp"
#include "tools/system/machine.hpp"
#include "tools/wasm/imports.hpp"

namespace ringside {

int available_cores() {
  static const int cores = 1 + host_helpers();
  return cores;
}

int usable_cores() { return available_cores(); }

/// A nested call runs alone, since the outer one may hold every helper.
void run_workers(int count, const std::function<void(int)>& work) {
  static std::atomic<bool> in_use = false;
  if (count <= 1 || in_use.exchange(true)) return work(0);
  std::exception_ptr failure;
  std::mutex mutex;
  const auto run = [&](int worker) {
    try {
      work(worker);
    } catch (...) {
      const std::lock_guard lock(mutex);
      if (!failure) failure = std::current_exception();
    }
  };
  std::vector<std::thread> helpers;
  for (int worker = 1; worker < std::min(count, available_cores()); ++worker)
    helpers.emplace_back(run, worker);
  run(0);
  for (std::thread& helper : helpers) helper.join();
  in_use = false;
  if (failure) std::rethrow_exception(failure);
}

}  // namespace ringside
