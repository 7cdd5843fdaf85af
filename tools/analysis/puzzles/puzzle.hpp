#pragma once

#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/game_state.hpp"
#include "search/core/control.hpp"
#include "search/solver/solver.hpp"

namespace ringside {

inline constexpr int kPuzzleFormat = 1;

/// A position in which the side to move has exactly one fastest way to win.
struct Puzzle {
  std::string position;
  std::string move;  ///< other moves that lead to the same position are as good
  int plies = 0;     ///< of the fastest win against the best defence
  Variant variant;

  GameState start() const;

  /// The number of moves that the winner makes.
  int moves() const { return (plies + 1) / 2; }

  /// "easy", "medium", "hard" or "expert".
  std::string_view grade() const;
};

/// The puzzles that are built into the program, easiest first. People number them from 1.
const std::vector<Puzzle>& built_in_puzzles(std::string_view game);

struct MiningSettings {
  std::string_view game;
  Variant variant;
  std::size_t count = 1;
  int plies = 3;
  std::uint64_t seed = 0;
  std::uint64_t proof_nodes = 0;  ///< a position whose proof takes more is passed over
  std::uint64_t max_games = 0;
  SolverSettings solver;  ///< the memory is for each thread
};

/// Plays games, and takes at most one puzzle from each. Gives fewer than `count` if it is stopped or runs
/// out of games. Otherwise the puzzles do not depend on the number of threads.
std::vector<Puzzle> mine_puzzles(const MiningSettings& settings, const Control& control = {});

/// {"position", "move", "plies", "grade"}
nlohmann::ordered_json puzzle_json(const Puzzle& puzzle);

}  // namespace ringside
