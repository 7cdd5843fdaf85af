#pragma once

#include "tools/match/run_file.hpp"
#include "tools/match/run_plan.hpp"

namespace ringside {

/// Plays the games of the plan that the file lacks, `concurrency` at a time, until all are there, the SPRT
/// is decided or Ctrl-C comes. An error in one game cancels those in progress and is then thrown; every
/// game that had ended is in the file.
void play_missing_games(const RunPlan& plan, RunFile& file, int concurrency);

}  // namespace ringside
