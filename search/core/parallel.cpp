#include "search/core/parallel.hpp"

#include <pthread.h>
#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/task_arena.h>
#include <tbb/task_group.h>

#include <algorithm>
#include <exception>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <system_error>
#include <vector>

#include "search/core/limits.hpp"

namespace ringside {
namespace {

constexpr std::size_t kStackBytes = std::size_t{16} << 20;

/// TBB ends the program if it cannot start a thread, so as many are first started here, with room to spare.
void check_threads_can_start(int count) {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, kStackBytes + kStackBytes / 4);
  std::mutex gate;
  std::unique_lock closed(gate);
  const auto pass = [](void* mutex) -> void* {
    const std::lock_guard lock(*static_cast<std::mutex*>(mutex));
    return nullptr;
  };
  std::vector<pthread_t> started;
  int error = 0;
  while (error == 0 && std::ssize(started) < count) {
    error = pthread_create(&started.emplace_back(), &attributes, pass, &gate);
  }
  if (error != 0) started.pop_back();
  closed.unlock();
  for (const pthread_t thread : started) pthread_join(thread, nullptr);
  pthread_attr_destroy(&attributes);
  if (error != 0) throw std::system_error(error, std::generic_category(), "cannot start so many threads");
}

/// An arena on loan. TBB is allowed only as many threads as have been wanted at one time: given more, it
/// starts a new one whenever the old ones are slow to leave their arenas.
class Arena {
 public:
  explicit Arena(int threads) {
    static const tbb::global_control stack(tbb::global_control::thread_stack_size, kStackBytes);
    Pool& shared = pool();
    const std::lock_guard lock(shared.mutex);
    if (const int wanted = std::min(shared.lent + threads, kMaxThreads); wanted > shared.allowed) {
      check_threads_can_start(wanted - shared.allowed);
      shared.limit =
          std::make_unique<tbb::global_control>(tbb::global_control::max_allowed_parallelism, wanted);
      shared.allowed = wanted;
    }
    if (!shared.idle.contains(threads)) shared.idle.emplace(threads, threads);
    loan_ = shared.idle.extract(threads);
    shared.lent += threads - 1;
  }
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;
  ~Arena() {
    const std::lock_guard lock(pool().mutex);
    pool().lent -= loan_.key() - 1;
    pool().idle.insert(std::move(loan_));
  }

  void execute(const auto& work) { loan_.mapped().execute(work); }

 private:
  using Arenas = std::multimap<int, tbb::task_arena>;  ///< by their number of threads

  struct Pool {
    std::mutex mutex;
    std::unique_ptr<tbb::global_control> limit;
    Arenas idle;
    int allowed = 1;  ///< TBB counts the calling thread too
    int lent = 0;     ///< helpers
  };

  static Pool& pool() {
    static Pool shared;
    return shared;
  }

  Arenas::node_type loan_;
};

}  // namespace

int available_cores() { return std::clamp(tbb::info::default_concurrency(), 1, kMaxThreads); }

void run_workers(int count, const std::function<void(int)>& work) {
  if (count <= 1) return work(0);
  Arena(count).execute([&] {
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

}  // namespace ringside
