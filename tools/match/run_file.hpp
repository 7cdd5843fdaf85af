#pragma once

#include <cstdint>
#include <set>
#include <string>

#include "tools/match/run_plan.hpp"
#include "tools/record/game_file_writer.hpp"
#include "tools/standings/tally.hpp"

namespace ringside {

/// The game file of a run, which is all the state that a run has, with the tally of what it holds.
class RunFile {
 public:
  /// Opens and locks `--out`, by `--force` or `--resume` if it has content. Resuming puts the file's seed
  /// into `plan` unless one was given. Throws `InputError`, and then the content is as it was.
  RunFile(const cli::Arguments& arguments, RunPlan& plan);

  const std::string& path() const { return path_; }
  const Tally& tally() const { return tally_; }
  std::uint64_t games() const { return games_; }

  /// Whether the game was there when the file was opened.
  bool had(std::uint64_t id) const { return old_ids_.contains(id); }
  const std::set<std::uint64_t>& old_ids() const { return old_ids_; }

  /// Marks the game as one of this run, and counts it only once it is written.
  void add(GameRecord record);

 private:
  void resume(RunPlan& plan, bool take_seed);

  std::string path_;
  GameFileWriter writer_;
  std::string run_;
  Tally tally_;
  std::set<std::uint64_t> old_ids_;
  std::uint64_t games_ = 0;
};

}  // namespace ringside
