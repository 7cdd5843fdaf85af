#pragma once

#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/game_state.hpp"

namespace ringside {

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

/// {"position", "move", "plies", "grade"}
nlohmann::ordered_json puzzle_json(const Puzzle& puzzle);

}  // namespace ringside
