#include "tools/analysis/openings/book_job.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "search/theory/book_choices.hpp"
#include "search/theory/book_work.hpp"
#include "search/theory/worker_pool.hpp"
#include "tools/support/stopwatch.hpp"
#include "tools/system/files.hpp"

namespace ringside::theory {
namespace {

constexpr int kBookFolderFormat = 1;
constexpr double kSecondsBetweenBookSaves = 10;
constexpr std::size_t kTasksPerThread = 8;  // between two looks at what matters most

class Deepening {
 public:
  Deepening(const DeepeningSettings& settings, const Control& control)
      : settings_(settings),
        control_(control),
        folder_(settings.folder, "book.json", kBookFolderFormat),
        plan_{settings.root, settings.nodes,
              [shard = settings.shard](auto number) { return shard.owns(number); }},
        pool_(settings.search, control.stop) {
    const Shard shard = settings.shard;
    if (!shard.is_whole()) name_ = fmt::format("shard-{}-of-{}", shard.index + 1, shard.count);
    folder_.open(Json::object(), Json::object());
    if (shard.is_whole()) folder_.lock();
    if (const Book* given = book_of(settings.search)) book_ = *given;
    // A file that cannot be read ends the run, so none is ever replaced by one that holds less.
    for (const std::string& path : files_in(settings.folder, ".book"))
      book_.add(parse_file(path, kMaxBookBytes, read_book));
    if (folder_.has(count_name())) searches_ = parse_file(folder_.path(count_name()), kMib, read_count);
    pool_.set_deadline(settings.seconds);
  }

  DeepeningOutcome run() {
    const std::size_t before = book_.nodes.size();
    prepare_book(book_, settings_.root, built_in_census());
    book_.minimax();
    bool going = true;
    for (Stopwatch unsaved; going;) {
      const std::vector<BookTask> tasks = next_tasks();
      if (tasks.empty()) break;
      going = work(tasks);
      if (unsaved.seconds() < kSecondsBetweenBookSaves) continue;
      store();
      unsaved = {};
    }
    store();
    return {folder_.path(name_ + ".book"), std::move(book_), before, going};
  }

 private:
  static std::uint64_t read_count(std::string_view text) {
    return parse_integer(trim(text), "the number of searches", 0, INT64_MAX);
  }

  std::string count_name() const {
    const BookKey key = BookKey::of(settings_.root);
    return fmt::format("{}-{:016x}.count", name_, combine(Gyges::key(key.position()), key.setup_rows));
  }

  std::vector<BookTask> next_tasks() {
    std::vector<BookTask> tasks = book_tasks(book_, plan_);
    required_ = std::ranges::count_if(tasks, &BookTask::is_required);
    const std::size_t left = settings_.searches - std::min(searches_, settings_.searches);
    // Listed set-ups come first and wait for nothing. Main lines are finished last, as growth changes them.
    const auto first = std::ranges::partition_point(tasks, &BookTask::is_required);
    if (left > 0 && first != tasks.end() && tasks.front().cost != BookTask::kListed) {
      tasks.erase(tasks.begin(), first);
      tasks.resize(std::min(tasks.size(), left));
    } else {
      std::erase_if(tasks, [first = tasks.empty() ? 0 : std::min(tasks.front().cost, -1)](
                               const BookTask& task) { return task.cost != first; });
    }
    tasks.resize(std::min(tasks.size(), kTasksPerThread * settings_.search.threads));
    return tasks;
  }

  /// Returns false if it was stopped.
  bool work(const std::vector<BookTask>& tasks) {
    std::vector<std::optional<BookNode>> learned(tasks.size());
    const bool complete = pool_.for_each(tasks.size(), [&](std::size_t index, SetupEvaluator& evaluator) {
      learned[index] = do_book_task(tasks[index], book_, evaluator);
    });
    for (std::size_t index = 0; index < tasks.size(); ++index) {
      if (!learned[index]) continue;
      book_.add(tasks[index].position, *learned[index]);
      searches_ += tasks[index].is_required() ? 0 : 1;
      ++done_;
    }
    book_.minimax();
    // Each main line that grows may call for more, and a new total begins a new step.
    if (done_ >= total_)
      total_ = done_ + required_ + settings_.searches - std::min(searches_, settings_.searches);
    control_.progress({"searches", done_, total_, count_text(book_.nodes.size(), "position")});
    return complete;
  }

  void store() const {
    folder_.store(name_ + ".book", book_bytes(book_));
    folder_.store(count_name(), fmt::format("{}\n", searches_));
  }

  const DeepeningSettings& settings_;
  const Control& control_;
  JobFolder folder_;
  std::string name_ = "gyges";
  BookPlan plan_;
  WorkerPool pool_;
  Book book_;
  std::uint64_t searches_ = 0;  ///< that were not required, in all runs
  std::uint64_t done_ = 0;      ///< in this run
  std::uint64_t total_ = 0;
  std::uint64_t required_ = 0;
};

}  // namespace

DeepeningOutcome deepen_book(const DeepeningSettings& settings, const Control& control) {
  return Deepening(settings, control).run();
}

}  // namespace ringside::theory
