#include "tools/openings/study.hpp"

#include <fmt/core.h>

#include <ctime>
#include <nlohmann/json.hpp>
#include <set>

#include "engine/text.hpp"
#include "search/library/searcher.hpp"
#include "search/theory/stages.hpp"
#include "search/theory/worker_pool.hpp"
#include "tools/cli/interrupt.hpp"
#include "tools/cli/options.hpp"
#include "tools/cli/output.hpp"
#include "tools/cli/progress.hpp"
#include "tools/io/files.hpp"
#include "tools/io/json.hpp"

namespace ringside::theory {
namespace {

constexpr int kFormat = 1;
constexpr std::size_t kMaxTableBytes = 8 * io::kMib;

/// Of several shards that start at once, the first to write its seed decides for all.
std::uint64_t folder_seed(const StudyPlan& plan) {
  io::make_folder(plan.folder);
  const std::string path = plan.folder + "/study.json";
  const io::Json fresh = {{"format", kFormat}, {"seed", plan.seed.value_or(cli::fresh_seed())}};
  io::write_new_file(path, io::json_text(fresh) + '\n');
  io::Json stored = io::read_json(path);
  if (!stored.is_object() || stored["format"] != kFormat || !stored["seed"].is_number_unsigned())
    throw InputError(printable(path) + ": this is not the record of a study of format 1");
  const std::uint64_t seed = stored["seed"];
  if (plan.seed && *plan.seed != seed)
    throw InputError(fmt::format("{}: this study has the seed {}; leave out --seed to go on with it",
                                 printable(path), seed));
  return seed;
}

/// One stage's work, cut into parts that each have a file. A part is a table with only its own set-ups.
class StageRun {
 public:
  StageRun(const Stage& stage, OpeningTable& table, const std::string& study_folder)
      : stage_(stage),
        table_(table),
        folder_(fmt::format("{}/{}/{}", study_folder, rule_name(table.rows), stage.key)) {
    for (const std::size_t index : stage.select(table)) {
      if (total_++ % stage.setups_per_part == 0)
        parts_.push_back({fmt::format("{}/{:04}.part", folder_, parts_.size() + 1)});
      parts_.back().indices.push_back(index);
    }
  }

  std::size_t done() const { return done_; }
  std::size_t total() const { return total_; }

  void load_new_parts() {
    const std::vector<std::string> stored = io::files_in(folder_, ".part");
    std::set<std::string> names;
    for (const std::string& path : stored) names.insert(path.substr(path.rfind('/')));
    for (Part& part : parts_) {
      if (!part.done && names.contains(part.path.substr(part.path.rfind('/')))) load(part);
    }
  }

  void work(Shard shard, WorkerPool& pool) {
    std::vector<Part*> mine;
    std::size_t share = 0;
    std::size_t left = 0;
    for (std::size_t number = 0; number < parts_.size(); ++number) {
      if (!shard.owns(number)) continue;
      share += parts_[number].indices.size();
      if (parts_[number].done) continue;
      mine.push_back(&parts_[number]);
      left += parts_[number].indices.size();
    }
    Stage::Work work;
    const auto prepare = [&](std::size_t, SetupEvaluator& evaluator) {
      work = stage_.prepare(table_, evaluator);
    };
    if (mine.empty() || !pool.for_each(1, prepare)) return;

    io::make_folder(folder_);
    std::atomic<std::size_t> finished{share - left};
    cli::ProgressBar bar("set-ups", share, finished);
    pool.for_each(mine.size(), [&](std::size_t number, SetupEvaluator& evaluator) {
      OpeningTable results{table_.rows, table_.network, table_.seed, table_.effort};
      for (const std::size_t index : mine[number]->indices) {
        SetupFacts& facts = results.setups.emplace_back(table_.setups[index]);
        Random random(combine(combine(table_.seed, hash_text(stage_.name)), facts.setup.code));
        work(facts, evaluator, random);
        bar.update(++finished, stage_.name);
      }
      io::write_file(mine[number]->path, table_bytes(results));
      keep(*mine[number], results);
    });
  }

 private:
  struct Part {
    std::string path;
    std::vector<std::size_t> indices;
    bool done = false;
  };

  void load(Part& part) {
    try {
      const OpeningTable results = load_table(part.path);
      const auto setup_at = [&](std::size_t index) { return table_.setups[index].setup; };
      if (results.rows != table_.rows ||
          !std::ranges::equal(results.setups, part.indices, {}, &SetupFacts::setup, setup_at))
        throw InputError(printable(part.path) + ": it is about other set-ups");
      keep(part, results);
    } catch (const InputError& error) {
      cli::warn(fmt::format("{}, so it counts as not done", error.what()));
    }
  }

  void keep(Part& part, const OpeningTable& results) {
    for (std::size_t i = 0; i < part.indices.size(); ++i)
      stage_.keep(table_.setups[part.indices[i]], results.setups[i]);
    part.done = true;
    done_ += part.indices.size();
  }

  const Stage& stage_;
  OpeningTable& table_;
  std::string folder_;
  std::vector<Part> parts_;
  std::atomic<std::size_t> done_{0};
  std::size_t total_ = 0;
};

}  // namespace

OpeningTable load_table(const std::string& path) {
  const std::string bytes = io::read_bytes(path, kMaxTableBytes);
  try {
    return read_table(bytes);
  } catch (const InputError& error) {
    throw InputError(printable(path) + ": " + error.what());
  }
}

StudyOutcome carry_out(const StudyPlan& plan) {
  StudyOutcome outcome{.seed = folder_seed(plan)};
  OpeningTable table =
      blank_table(plan.rows, network_id(plan.search.network.get()), outcome.seed, plan.effort);
  WorkerPool pool(plan.search.threads, plan.search.network, plan.search.hash_mib, cli::interrupted);
  pool.set_deadline(plan.seconds);

  bool screened = false;
  for (const Stage& stage : study_stages(table)) {
    const std::clock_t start = std::clock();
    StageRun run(stage, table, plan.folder);
    run.load_new_parts();
    if (plan.stage.value_or(stage.name) == stage.name) {
      run.work(plan.shard, pool);
      if (!plan.shard.is_whole()) run.load_new_parts();
    }
    outcome.stages.push_back(
        {stage.name, run.done(), run.total(), static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC});
    const bool complete = run.done() == run.total();
    outcome.complete = outcome.complete && complete;
    screened = screened || (complete && stage.name == "screen");
    if (stage.needed && !complete) break;
  }
  if (outcome.complete || (screened && plan.shard.is_whole())) {
    outcome.table = fmt::format("{}/{}.table", plan.folder, rule_name(plan.rows));
    io::write_file(*outcome.table, table_bytes(table));
  }
  return outcome;
}

}  // namespace ringside::theory
