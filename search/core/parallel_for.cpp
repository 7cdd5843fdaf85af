#include <algorithm>
#include <atomic>

#include "search/core/parallel.hpp"

namespace ringside {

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
