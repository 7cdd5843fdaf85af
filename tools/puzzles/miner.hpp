#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "search/solver/solver.hpp"
#include "tools/puzzles/puzzle.hpp"

namespace ringside {

struct MiningOrder {
  std::string_view game;
  Variant variant;
  std::size_t count = 1;
  int plies = 3;
  std::uint64_t seed = 0;
  std::uint64_t proof_nodes = 0;  ///< a position whose proof takes more is passed over
  std::uint64_t max_games = 0;
  SolverSettings settings;  ///< the memory is for each thread

  /// Any thread may call these.
  std::function<bool()> cancelled;
  std::function<void(std::size_t puzzles, std::uint64_t games)> on_progress;
};

/// Plays games, and takes at most one puzzle from each. Gives fewer than `count` if it is cancelled or runs
/// out of games. Otherwise the puzzles do not depend on the number of threads.
std::vector<Puzzle> mine_puzzles(const MiningOrder& order);

}  // namespace ringside
