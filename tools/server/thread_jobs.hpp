#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <map>
#include <memory>
#include <mutex>
#include <thread>

#include "tools/api/host.hpp"

namespace ringside {

/// Runs searches in order of arrival on a few threads, which bounds their memory. A job lives only as long as
/// its page keeps asking for it.
class ThreadJobs : public Jobs {
 public:
  static constexpr std::size_t kMaxQueued = 100;
  static constexpr std::size_t kMaxKept = 400;  ///< finished jobs included
  static constexpr std::chrono::milliseconds kPatience{15'000};

  /// A job is dropped when nobody has asked for it for `patience`.
  explicit ThreadJobs(int workers, std::chrono::milliseconds patience = kPatience);

  Json start(Work work) override;
  Json poll(Id id) override;
  void cancel(Id id) override;
  Json load() override;

 private:
  struct Job;

  void work_through_queue(const std::stop_token& closing);
  void run(Job& job, const std::stop_token& closing);
  void drop_abandoned();  ///< under the lock

  std::chrono::milliseconds patience_;
  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::map<Id, std::shared_ptr<Job>> jobs_;
  std::deque<std::shared_ptr<Job>> queue_;
  int running_ = 0;
  std::vector<std::jthread> workers_;  ///< last, so that they end first
};

}  // namespace ringside
