#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/game_state.hpp"
#include "tools/cli/command.hpp"

namespace ringside {

inline constexpr std::size_t kMaxBookPositions = 1'000'000;

/// Where the games of a run begin.
struct OpeningPlan {
  enum class Kind : std::uint8_t {
    start,            ///< all at `start`
    book,             ///< at the positions of `book` in turn
    varied_position,  ///< at the position that a varied opening reaches
    varied_moves      ///< at `start`, with the moves of a varied opening played
  };

  Kind kind;
  GameState start;  ///< also gives the game and its rules
  std::vector<std::string> book;

  /// Text that is the same only for plans that give the same openings for one seed.
  std::string identity() const;
};

/// `cli::position_flags()`, `--book` and `--openings`.
cli::Flags opening_flags(bool selfplay);

/// Throws `InputError`.
OpeningPlan read_opening_plan(const cli::Arguments& arguments, bool selfplay);

}  // namespace ringside
