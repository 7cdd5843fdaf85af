#include "tools/analysis/openings/study.hpp"

#include <fmt/core.h>

#include <ctime>
#include <nlohmann/json.hpp>

#include "search/network/network.hpp"
#include "search/theory/stages.hpp"
#include "search/theory/worker_pool.hpp"
#include "tools/system/files.hpp"
#include "tools/system/machine.hpp"
#include "tools/system/output_guard.hpp"

namespace ringside::theory {
namespace {

constexpr int kStudyFormat = 1;
constexpr std::size_t kMaxTableBytes = 8 * kMib;

/// One stage's work, cut into parts that each have a file. A part is a table with only its own set-ups.
class StageRun {
 public:
  StageRun(const Stage& stage, OpeningTable& table, const JobFolder& folder, const Control& control)
      : stage_(stage), table_(table), folder_(folder), control_(control) {
    for (const std::size_t index : stage.select(table)) {
      if (total_++ % stage.setups_per_part == 0)
        parts_.push_back(
            {fmt::format("{}/{}/{:04}.part", rule_name(table.rows), stage.key, parts_.size() + 1)});
      parts_.back().indices.push_back(index);
    }
  }

  std::size_t done() const { return done_; }
  std::size_t total() const { return total_; }

  void load_new_parts() {
    for (Part& part : parts_) {
      if (!part.done && folder_.has(part.name)) load(part);
    }
  }

  void work(Shard shard, WorkerPool& pool) {
    std::vector<Part*> missing;
    std::size_t share = 0;
    std::atomic<std::size_t> finished = 0;
    for (std::size_t number = 0; number < parts_.size(); ++number) {
      if (!shard.owns(number)) continue;
      Part& part = parts_[number];
      share += part.indices.size();
      finished += part.done ? part.indices.size() : 0;
      if (!part.done) missing.push_back(&part);
    }
    Stage::Work work;
    const auto prepare = [&](std::size_t, SetupEvaluator& evaluator) {
      work = stage_.prepare(table_, evaluator);
    };
    if (missing.empty() || !pool.for_each(1, prepare)) return;

    const std::string unit = "set-ups of " + stage_.name;
    control_.progress({unit, finished, share});
    pool.for_each(missing.size(), [&](std::size_t number, SetupEvaluator& evaluator) {
      OpeningTable results{table_.rows, table_.network, table_.seed, table_.effort};
      for (const std::size_t index : missing[number]->indices) {
        SetupFacts& facts = results.setups.emplace_back(table_.setups[index]);
        Random random(combine(combine(table_.seed, hash_text(stage_.name)), facts.setup.code));
        work(facts, evaluator, random);
        control_.progress({unit, ++finished, share});
      }
      folder_.store(missing[number]->name, table_bytes(results));
      keep(*missing[number], results);
    });
  }

 private:
  struct Part {
    std::string name;
    std::vector<std::size_t> indices;
    bool done = false;
  };

  void load(Part& part) {
    try {
      const OpeningTable results = load_table(folder_.path(part.name));
      const auto setup_at = [&](std::size_t index) { return table_.setups[index].setup; };
      if (results.rows != table_.rows ||
          !std::ranges::equal(results.setups, part.indices, {}, &SetupFacts::setup, setup_at))
        throw InputError(printable(folder_.path(part.name)) + ": it is about other set-ups");
      keep(part, results);
    } catch (const InputError& error) {
      control_.warn(fmt::format("{}, so it counts as not done", error.what()));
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
  const JobFolder& folder_;
  const Control& control_;
  std::vector<Part> parts_;
  std::atomic<std::size_t> done_{0};
  std::size_t total_ = 0;
};

/// What sets this program's parts apart: nothing if the folder is its own, and otherwise its id.
std::string program_key(JobFolder& folder, const Control& control) {
  const auto program = Fields(folder.manifest(), "a study").text("program");
  if (!program) {
    control.warn(folder.manifest_path() + " names no program, so this one adopts the parts that are there");
    folder.update({{"program", program_id()}});
  }
  if (!program || *program == program_id()) return "";
  control.warn(folder.manifest_path() + " is from another build, so only its exact stages are used again");
  return program_id();
}

}  // namespace

OpeningTable load_table(const std::string& path) { return parse_file(path, kMaxTableBytes, read_table); }

StudyOutcome run_study(const StudySettings& settings, const Control& control) {
  JobFolder folder(settings.folder, "study.json", kStudyFormat);
  const std::string table_name = fmt::format("{}.table", rule_name(settings.rows));
  if (folder.has(table_name))
    check_output({"--study", folder.path(table_name), begins_table}, {}, settings.force);
  folder.open({{"seed", settings.seed.value_or(fresh_seed())}, {"program", program_id()}},
              {{"seed", settings.seed}});

  StudyOutcome outcome{.seed = Fields(folder.manifest(), "a study").required_integer("seed")};
  OpeningTable table =
      blank_table(settings.rows, network_id(settings.search.network.get()), outcome.seed, settings.effort);
  WorkerPool pool(settings.search, control.stop);
  pool.set_deadline(settings.seconds);

  bool screened = false;
  for (const Stage& stage : study_stages(table, program_key(folder, control))) {
    const std::clock_t start = std::clock();
    StageRun run(stage, table, folder, control);
    run.load_new_parts();
    if (settings.stage.value_or(stage.name) == stage.name) {
      run.work(settings.shard, pool);
      if (!settings.shard.is_whole()) run.load_new_parts();
    }
    outcome.stages.push_back(
        {stage.name, run.done(), run.total(), static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC});
    const bool complete = run.done() == run.total();
    outcome.complete = outcome.complete && complete;
    screened = screened || (complete && stage.name == "screen");
    if (stage.needed && !complete) break;
  }
  if (outcome.complete || (screened && settings.shard.is_whole())) {
    folder.store(table_name, table_bytes(table));
    outcome.table = folder.path(table_name);
  }
  return outcome;
}

}  // namespace ringside::theory
