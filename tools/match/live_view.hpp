#pragma once

#include "tools/cli/progress.hpp"
#include "tools/io/stopwatch.hpp"
#include "tools/match/run_file.hpp"

namespace ringside {

/// What a run shows on standard error: progress with the time left, on a terminal under the standings so far.
class LiveView {
 public:
  LiveView(const RunPlan& plan, const RunFile& file);

  /// For a game that has been added to the file.
  void show(const GameRecord& record);

 private:
  void draw();

  const RunPlan& plan_;
  const RunFile& file_;
  cli::ProgressBar progress_;
  Stopwatch since_drawn_;
  bool warned_of_repeats_ = false;
};

}  // namespace ringside
