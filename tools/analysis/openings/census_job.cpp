#include "tools/analysis/openings/census_job.hpp"

#include <fmt/core.h>

#include <mutex>
#include <nlohmann/json.hpp>

#include "search/theory/book_choices.hpp"
#include "search/theory/refuter.hpp"
#include "search/theory/worker_pool.hpp"
#include "tools/support/stopwatch.hpp"
#include "tools/system/files.hpp"

namespace ringside::theory {
namespace {

constexpr int kCensusFormat = 1;
constexpr double kSecondsBetweenSaves = 10;

class CensusRun {
 public:
  CensusRun(const CensusSettings& settings, const Control& control)
      : settings_(settings),
        control_(control),
        folder_(settings.folder, "census.json", kCensusFormat),
        pool_(settings.search, control.stop) {
    const Shard shard = settings.shard;
    if (!shard.is_whole()) name_ = fmt::format("shard-{}-of-{}.census", shard.index + 1, shard.count);
    folder_.open(Json::object(), Json::object());
    if (shard.is_whole()) folder_.lock();
    if (book_ != nullptr) correct_by_book(table_, *book_);
    census_.add(table_);
    read_folder();
    pool_.set_deadline(settings.seconds);
  }

  CensusOutcome run() {
    CensusOutcome outcome{folder_.path(name_), census_.refuted()};
    std::uint32_t nodes = kFirstRefutationNodes;
    while (attack_all(std::min(nodes, settings_.nodes)) && nodes < settings_.nodes)
      nodes *= kRefutationGrowth;
    outcome.refuted = census_.refuted();
    outcome.withstood = UINT32_MAX;
    for (const CensusEntry& entry : census_.entries) {
      if (!entry.refuted()) outcome.withstood = std::min(outcome.withstood, entry.nodes);
    }
    return outcome;
  }

 private:
  /// A file that cannot be read ends the run, so none is ever replaced by one that holds less.
  void read_folder() {
    for (const std::string& path : files_in(settings_.folder, ".census"))
      census_.add(parse_file(path, kMaxTableBytes, read_census));
  }

  std::vector<std::size_t> weakest_first(std::uint32_t nodes) const {
    std::vector<std::size_t> open;
    for (std::size_t index = 0; index < Census::kSize; ++index) {
      const CensusEntry& entry = census_.entries[index];
      if (settings_.shard.owns(index) && !entry.refuted() && entry.nodes < nodes) open.push_back(index);
    }
    std::ranges::stable_sort(open, {}, [&](std::size_t index) { return table_.setups[index].estimate; });
    return open;
  }

  /// Returns false if it was stopped.
  bool attack_all(std::uint32_t nodes) {
    const std::vector<std::size_t> open = weakest_first(nodes);
    const std::string unit = "set-ups at " + count_text(nodes, "node");
    std::size_t done = 0;
    std::size_t refuted = 0;
    std::mutex mutex;
    Stopwatch unsaved;
    const bool complete = pool_.for_each(open.size(), [&](std::size_t number, SetupEvaluator& evaluator) {
      const Move south = distinct_setups(2)[open[number]];
      std::unique_lock lock(mutex);
      std::vector<Move> hints = refutation_hints(census_, south);
      lock.unlock();
      hints.insert(hints.begin(), table_.setups[open[number]].screened_reply);
      Random random(combine(combine(settings_.seed, nodes), south.code));
      const CensusEntry entry = try_to_refute(south, hints, nodes, evaluator, random);
      lock.lock();
      census_.add(open[number], entry);
      refuted += entry.refuted() ? 1 : 0;
      control_.progress({unit, ++done, open.size(), count_text(refuted) + " refuted"});
      if (unsaved.seconds() < kSecondsBetweenSaves) return;
      folder_.store(name_, census_bytes(census_));
      unsaved = {};
    });
    folder_.store(name_, census_bytes(census_));
    read_folder();
    return complete;
  }

  const CensusSettings& settings_;
  const Control& control_;
  JobFolder folder_;
  std::string name_ = "two-rows.census";
  WorkerPool pool_;
  Census census_ = built_in_census();
  const Book* book_ = book_of(settings_.search);
  OpeningTable table_ = built_in_table(2);
};

}  // namespace

CensusOutcome run_census(const CensusSettings& settings, const Control& control) {
  return CensusRun(settings, control).run();
}

}  // namespace ringside::theory
