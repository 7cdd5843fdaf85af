#pragma once

#include <optional>

#include "tools/train/training_folder.hpp"

namespace ringside::train {

struct RoundSettings {
  std::uint64_t games = 0;
  std::uint64_t nodes = 0;   ///< for each move, in self-play and in the match
  std::uint64_t window = 0;  ///< the most recent positions to fit to
  double epochs = 0;         ///< how many examples to fit, as a multiple of the positions in the window
  double rate = 0;
  std::uint64_t match_games = 0;
  NetworkShape shape;
  int threads = 1;
};

/// Plays those of the shard's games of the next round that the folder lacks.
void make_positions(const TrainingFolder& folder, const RoundSettings& settings, Shard shard,
                    const Control& control);

/// Fits a network to the positions so far, and tests it against the best. Gives nothing if it is stopped.
std::optional<RoundReport> fit_and_test(const TrainingFolder& folder, const RoundSettings& settings,
                                        const Control& control);

}  // namespace ringside::train
