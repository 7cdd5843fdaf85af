// The API as a function of a request and of what the page has read from its store. It keeps nothing, so the
// page may ask again after it has fetched what was missing, and may ask any worker.
// tools/page/static/local_api.js does.
#include <atomic>
#include <cstdlib>
#include <map>
#include <thread>

#include "search/core/parallel.hpp"
#include "tools/api/api.hpp"
#include "tools/wasm/imports.hpp"

namespace ringside {
namespace {

constexpr std::size_t kPageHashMib =
    16;  // more would pass the limit of memory, beside the networks and the book

/// Reads what the page has at hand, and collects the writes.
class PageStorage : public Storage {
 public:
  std::vector<Id> ids() const override {
    std::vector<Id> ids;
    for (const Json& text : stored("ids")) {
      if (const auto id = parse_id(text.get<std::string>())) ids.push_back(*id);
    }
    return ids;
  }

  std::optional<std::string> read(Id id) const override {
    const auto found = written_.find(id);
    const Json text = found == written_.end() ? stored(id_text(id)) : found->second;
    return text.is_null() ? std::nullopt : std::optional(text.get<std::string>());
  }

  void write(Id id, const std::string& text) override { change(id, text); }

  bool remove(Id id) override {
    const bool existed = read(id).has_value();
    change(id, nullptr);
    return existed;
  }

  /// The page stores the writes only if what they replace is still as it was read.
  void exclusively(const std::function<void()>& action) override { action(); }

  Json writes = Json::array();  ///< [ID, TEXT], or null for the text of one removed

 private:
  static Json stored(const std::string& key) {
    const std::unique_ptr<char, decltype(&std::free)> json(host_stored(key.c_str()), std::free);
    if (!json) throw std::runtime_error("cannot read the stored games");
    return Json::parse(json.get());
  }

  void change(Id id, const Json& text) {
    written_[id] = text;
    writes.push_back(Json::array({id_text(id), text}));
  }

  std::map<Id, Json> written_;
};

/// The page keeps the queue. A request is first only checked, and when its turn comes it is sent again, to
/// the worker that searches. The answer is then the job's result.
class PageJobs : public Jobs {
 public:
  explicit PageJobs(const Json& message) : message_(message) {}

  Json start(Work work) override {
    is_job = true;
    if (!message_.at("search").get<bool>()) return {};
    const auto report = [this](const Json& progress) {
      if (on_own_thread()) host_report(json_text(progress).c_str());
    };
    return work({[this] { return raised(cancelled_, host_cancelled); },
                 [this] { return raised(others_wait_, host_others_wait); }, report});
  }

  Json poll(Id /*id*/) override { throw Refusal(Status::not_found, "there is no such job: it has ended"); }
  void cancel(Id /*id*/) override {}
  Json load() override { return message_.at("load"); }

  bool is_job = false;

 private:
  bool on_own_thread() const { return std::this_thread::get_id() == thread_; }

  /// Helpers cannot ask the page, and get its last answer.
  bool raised(std::atomic<bool>& flag, bool (*ask)()) const {
    if (on_own_thread() && ask()) flag = true;
    return flag;
  }

  const Json& message_;
  const std::thread::id thread_ = std::this_thread::get_id();
  std::atomic<bool> cancelled_ = false;
  std::atomic<bool> others_wait_ = false;
};

Json answer_message(const Json& message) {
  PageStorage storage;
  PageJobs jobs(message);
  ApiSettings settings{.threads = available_cores(),
                       .hash_mib = kPageHashMib,
                       .move_seconds = message.at("move_seconds").get<double>()};
  settings.use_book = message.at("use_book").get<bool>();
  settings.next_seed = [&] { return message.at("seed").get<std::uint64_t>(); };
  const auto text = [&](const char* name) { return message.at(name).get<std::string>(); };
  const Response response = Api{settings, storage, jobs}.answer({text("method"), text("path"), text("body")});
  return {
      {"status", response.status}, {"body", response.body}, {"job", jobs.is_job}, {"writes", storage.writes}};
}

}  // namespace
}  // namespace ringside

/// The answer lasts until the next call.
extern "C" const char* ringside_engine(const char* message) {
  static std::string answer;
  answer = ringside::json_text(ringside::answer_message(ringside::Json::parse(message)));
  return answer.c_str();
}
