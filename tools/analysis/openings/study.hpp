#pragma once

#include <optional>
#include <string>

#include "search/core/control.hpp"
#include "search/players/searcher.hpp"
#include "search/theory/table.hpp"
#include "tools/system/job.hpp"

namespace ringside::theory {

struct StudySettings {
  std::string folder;
  int rows = 2;
  Effort effort;
  std::optional<std::uint64_t> seed;  ///< by default the folder's, or a fresh one for a new folder
  std::optional<std::string> stage;   ///< the only one to work on
  std::optional<double> seconds;
  Shard shard;
  SearchSettings search;
  bool force = false;  ///< the table may replace a file of another kind
};

struct StageProgress {
  std::string name;
  std::size_t done = 0;  ///< set-ups
  std::size_t total = 0;
  double seconds = 0;  ///< of processor time in this run
};

struct StudyOutcome {
  std::vector<StageProgress> stages;  ///< up to the first that others must wait for
  bool complete = true;
  std::optional<std::string> table;  ///< its path, if it was written
  std::uint64_t seed = 0;
};

/// Does this shard's share of whatever the folder lacks, storing each part as it ends, until it is stopped or
/// out of time. Then writes the table, if every set-up is screened and no other shard can still be at work.
StudyOutcome run_study(const StudySettings& settings, const Control& control);

/// Throws an `InputError` that names the file.
OpeningTable load_table(const std::string& path);

}  // namespace ringside::theory
