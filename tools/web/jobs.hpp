#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "tools/io/json.hpp"
#include "tools/web/ids.hpp"

namespace ringside::web {

/// What a running job may ask and tell.
struct JobControl {
  std::function<bool()> cancelled;  ///< on request, or because nobody asks after the job any more
  std::function<bool()> others_wait;
  std::function<void(io::Json)> report;
};

/// Runs searches in order of arrival on a few threads, which bounds their memory. A job lives only as long as
/// its page keeps asking for it. Any thread may call anything.
class Jobs {
 public:
  using Work = std::function<io::Json(const JobControl&)>;

  static constexpr std::size_t kMaxQueued = 100;
  static constexpr std::size_t kMaxKept = 400;  ///< finished jobs included
  static constexpr std::chrono::milliseconds kPatience{15'000};

  /// A job is dropped when nobody has asked for it for `patience`.
  explicit Jobs(int workers, std::chrono::milliseconds patience = kPatience);
  Jobs(const Jobs&) = delete;
  Jobs& operator=(const Jobs&) = delete;
  ~Jobs();

  /// Queues the work and polls it. Throws `Refusal` if the queue is full.
  io::Json start(Work work);

  /// {"job", "state", "progress", "result", "error"}, once the job has ended or a moment has passed.
  /// Throws `Refusal` for a job that has gone.
  io::Json poll(Id id);

  /// Does nothing to a job that has gone.
  void cancel(Id id);

  /// {"running", "queued"}
  io::Json load();

 private:
  struct Job;

  void work_through_queue();
  void run(Job& job);
  void drop_abandoned();  ///< under the lock

  std::chrono::milliseconds patience_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::map<Id, std::shared_ptr<Job>> jobs_;
  std::deque<std::shared_ptr<Job>> queue_;
  int running_ = 0;
  bool closing_ = false;
  std::vector<std::jthread> workers_;
};

}  // namespace ringside::web
