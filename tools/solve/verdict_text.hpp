#pragma once

#include <fmt/core.h>

#include <string>

#include "engine/game_state.hpp"
#include "tools/cli/format.hpp"

namespace ringside {

inline std::string plies_text(int plies) { return cli::count_text(plies, "ply", "plies"); }

/// "South wins within 7 plies", or "in" if that is known to be exact.
inline std::string win_text(const GameState& state, bool mover_wins, int plies, bool exact) {
  const Side winner = mover_wins ? state.side_to_move() : other(state.side_to_move());
  return fmt::format("{} wins {} {}", state.side_name(winner), exact ? "in" : "within", plies_text(plies));
}

}  // namespace ringside
