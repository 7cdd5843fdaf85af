#include "tools/web/jobs.hpp"

#include <nlohmann/json.hpp>

#include "tools/web/http.hpp"

namespace ringside::web {
namespace {

using Time = std::chrono::steady_clock;

/// Short, because a browser's tabs share six connections.
constexpr std::chrono::milliseconds kPollWait{250};

}  // namespace

struct Jobs::Job {
  Work work;
  io::Json view = io::Json::object();  ///< what `poll` gives
  Time::time_point asked = Time::now();
  bool ended = false;
  bool dropped = false;
};

Jobs::Jobs(int workers, std::chrono::milliseconds patience) : patience_(patience) {
  for (int i = 0; i < workers; ++i) workers_.emplace_back([this] { work_through_queue(); });
}

Jobs::~Jobs() {
  const std::lock_guard lock(mutex_);
  closing_ = true;
  changed_.notify_all();
}

io::Json Jobs::start(Work work) {
  const Id id = fresh_id();
  const auto job = std::make_shared<Job>();
  job->work = std::move(work);
  job->view = {{"job", id_text(id)},
               {"state", "queued"},
               {"progress", nullptr},
               {"result", nullptr},
               {"error", nullptr}};
  {
    const std::lock_guard lock(mutex_);
    drop_abandoned();
    if (queue_.size() >= kMaxQueued || jobs_.size() >= kMaxKept) {
      throw Refusal(Status::too_many, "too many searches are waiting: try again in a moment");
    }
    jobs_[id] = job;
    queue_.push_back(job);
  }
  changed_.notify_all();
  return poll(id);
}

io::Json Jobs::poll(Id id) {
  std::unique_lock lock(mutex_);
  const auto found = jobs_.find(id);
  const std::shared_ptr<Job> job = found == jobs_.end() ? nullptr : found->second;
  if (job) {
    job->asked = Time::now() + kPollWait;
    changed_.wait_for(lock, kPollWait, [&] { return job->ended || job->dropped; });
  }
  if (!job) throw Refusal(Status::not_found, "there is no such job: it has ended, or nobody asked for it");
  if (job->dropped) job->view["state"] = "cancelled";
  if (job->ended) jobs_.erase(id);
  return job->view;
}

void Jobs::cancel(Id id) {
  const std::lock_guard lock(mutex_);
  if (const auto found = jobs_.find(id); found != jobs_.end()) found->second->dropped = true;
  drop_abandoned();
  changed_.notify_all();
}

io::Json Jobs::load() {
  const std::lock_guard lock(mutex_);
  drop_abandoned();
  return {{"running", running_}, {"queued", queue_.size()}};
}

void Jobs::drop_abandoned() {
  const Time::time_point limit = Time::now() - patience_;
  for (const auto& [id, job] : jobs_) job->dropped |= job->asked < limit;
  std::erase_if(jobs_, [](const auto& entry) { return entry.second->dropped; });
  std::erase_if(queue_, [](const auto& job) { return job->dropped; });
}

void Jobs::work_through_queue() {
  std::unique_lock lock(mutex_);
  while (true) {
    changed_.wait(lock, [&] {
      drop_abandoned();
      return closing_ || !queue_.empty();
    });
    if (closing_) return;
    const std::shared_ptr<Job> job = queue_.front();
    queue_.pop_front();
    job->view["state"] = "running";
    ++running_;
    lock.unlock();
    run(*job);
    lock.lock();
    --running_;
    job->ended = true;
    changed_.notify_all();
  }
}

void Jobs::run(Job& job) {
  const auto update = [&](const io::Json& fields) {
    const std::lock_guard lock(mutex_);
    job.view.update(fields);
  };
  const auto cancelled = [&] {
    const std::lock_guard lock(mutex_);
    job.dropped |= closing_ || job.asked < Time::now() - patience_;
    return job.dropped;
  };
  const auto others_wait = [&] {
    const std::lock_guard lock(mutex_);
    return !queue_.empty();
  };
  const auto report = [&](io::Json progress) { update({{"progress", std::move(progress)}}); };
  try {
    update(
        {{"result", job.work({cancelled, others_wait, report})}, {"state", "done"}, {"progress", nullptr}});
  } catch (const std::exception& error) {
    update({{"state", "failed"}, {"error", error.what()}, {"status", static_cast<int>(status_of(error))}});
  }
}

}  // namespace ringside::web
