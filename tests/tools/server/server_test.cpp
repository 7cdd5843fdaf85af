#include "tools/server/thread_jobs.hpp"

#include <atomic>
#include <future>

#include "tests/support/catch.hpp"
#include "tools/api/api.hpp"
#include "tools/server/host_guard.hpp"

namespace ringside {
namespace {

using namespace std::chrono_literals;

Id id_of(const Json& job) { return parse_id(job["job"].get<std::string>()).value(); }

Json until_cancelled(const JobControl& job) {
  while (!job.cancelled()) std::this_thread::sleep_for(1ms);
  return nullptr;
}

TEST_CASE("jobs beyond the workers wait their turn, and a cancelled one makes way") {
  ThreadJobs jobs(1, 1h);
  const Json first = jobs.start(until_cancelled);
  Json second = jobs.start([](const JobControl&) { return Json(42); });
  CHECK(second["state"] == "queued");
  jobs.cancel(id_of(first));
  while (second["state"] != "done") second = jobs.poll(id_of(second));
  CHECK(second["result"] == 42);
  CHECK_THROWS_AS(jobs.poll(id_of(first)), Refusal);
}

TEST_CASE("a job that nobody asks for is stopped") {
  std::promise<void> stopped;
  ThreadJobs jobs(1, 1s);
  jobs.start([&](const JobControl& job) {
    until_cancelled(job);
    stopped.set_value();
    return Json();
  });
  CHECK(stopped.get_future().wait_for(2min) == std::future_status::ready);
}

TEST_CASE("a job that throws gives its reason and status") {
  ThreadJobs jobs(1, 1h);
  Json job = jobs.start([](const JobControl&) -> Json { throw Refusal(Status::conflict, "stale"); });
  while (job["state"] != "failed") job = jobs.poll(id_of(job));
  CHECK(job["error"] == "stale");
  CHECK(job["status"] == 409);
}

TEST_CASE("a full queue refuses more") {
  ThreadJobs jobs(0, 1h);
  std::atomic<int> refused = 0;
  {
    std::vector<std::jthread> callers;
    for (std::size_t i = 0; i < ThreadJobs::kMaxQueued + 3; ++i) {
      callers.emplace_back([&] {
        try {
          jobs.start(until_cancelled);
        } catch (const Refusal& refusal) {
          refused += refusal.status == Status::too_many;
        }
      });
    }
  }
  CHECK(refused == 3);
}

TEST_CASE("a server on loopback goes by loopback names alone") {
  const HostGuard guard("127.0.0.1", {"Board.example"});
  for (const char* host :
       {"localhost", "LOCALHOST:80", "127.0.0.1:9", "[::1]:9", "[::1]", "board.example:9"}) {
    CHECK_NOTHROW(guard.check(host, std::string("http://") + host));
  }
  for (const char* host : {"", "other.example", "localhost.example", "127.0.0.1.example", "192.0.2.1:9"}) {
    CHECK_THROWS_AS(guard.check(host, std::nullopt), Refusal);
  }
  for (const char* origin : {"null", "", "http://localhost:10", "http://other.example"}) {
    CHECK_THROWS_AS(guard.check("localhost:9", origin), Refusal);
  }
}

TEST_CASE("a shared server goes by any address, but by no name that it was not given") {
  const HostGuard guard("0.0.0.0", {});
  CHECK_NOTHROW(guard.check("192.0.2.1:9", std::nullopt));
  CHECK_THROWS_AS(guard.check("other.example:9", std::nullopt), Refusal);
}

}  // namespace
}  // namespace ringside
