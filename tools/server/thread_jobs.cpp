#include "tools/server/thread_jobs.hpp"

#include "tools/api/api.hpp"

namespace ringside {
namespace {

using Time = std::chrono::steady_clock;

/// Short, because a browser's tabs share six connections.
constexpr std::chrono::milliseconds kPollWait{250};

}  // namespace

struct ThreadJobs::Job {
  Work work;
  Json view = Json::object();  ///< what `poll` gives
  Time::time_point asked = Time::now();
  bool ended = false;
  bool dropped = false;
};

ThreadJobs::ThreadJobs(int workers, std::chrono::milliseconds patience) : patience_(patience) {
  try {
    for (int i = 0; i < workers; ++i) {
      workers_.emplace_back([this](const std::stop_token& closing) { work_through_queue(closing); });
    }
  } catch (const std::system_error& error) {
    throw std::system_error(error.code(), "cannot start the threads for the searches");
  }
}

Json ThreadJobs::start(Work work) {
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

Json ThreadJobs::poll(Id id) {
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

void ThreadJobs::cancel(Id id) {
  const std::lock_guard lock(mutex_);
  if (const auto found = jobs_.find(id); found != jobs_.end()) found->second->dropped = true;
  drop_abandoned();
  changed_.notify_all();
}

Json ThreadJobs::load() {
  const std::lock_guard lock(mutex_);
  drop_abandoned();
  return {{"running", running_}, {"queued", queue_.size()}};
}

void ThreadJobs::drop_abandoned() {
  const Time::time_point limit = Time::now() - patience_;
  for (const auto& [id, job] : jobs_) job->dropped |= job->asked < limit;
  std::erase_if(jobs_, [](const auto& entry) { return entry.second->dropped; });
  std::erase_if(queue_, [](const auto& job) { return job->dropped; });
}

void ThreadJobs::work_through_queue(const std::stop_token& closing) {
  std::unique_lock lock(mutex_);
  while (true) {
    changed_.wait(lock, closing, [&] {
      drop_abandoned();
      return !queue_.empty();
    });
    if (closing.stop_requested()) return;
    const std::shared_ptr<Job> job = queue_.front();
    queue_.pop_front();
    job->view["state"] = "running";
    ++running_;
    lock.unlock();
    run(*job, closing);
    lock.lock();
    --running_;
    job->ended = true;
    changed_.notify_all();
  }
}

void ThreadJobs::run(Job& job, const std::stop_token& closing) {
  const auto update = [&](const Json& fields) {
    const std::lock_guard lock(mutex_);
    job.view.update(fields);
  };
  const auto cancelled = [&] {
    const std::lock_guard lock(mutex_);
    job.dropped |= closing.stop_requested() || job.asked < Time::now() - patience_;
    return job.dropped;
  };
  const auto others_wait = [&] {
    const std::lock_guard lock(mutex_);
    return !queue_.empty();
  };
  const auto report = [&](Json progress) { update({{"progress", std::move(progress)}}); };
  try {
    update(
        {{"result", job.work({cancelled, others_wait, report})}, {"state", "done"}, {"progress", nullptr}});
  } catch (const std::bad_alloc&) {
    update(
        {{"state", "failed"}, {"error", "out of memory; try a smaller --hash"}, {"status", Status::failure}});
  } catch (const std::exception& error) {
    update({{"state", "failed"}, {"error", error.what()}, {"status", status_of(error)}});
  }
}

}  // namespace ringside
