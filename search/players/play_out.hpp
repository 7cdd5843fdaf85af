#pragma once

#include <optional>
#include <string>

#include "engine/game_state.hpp"

namespace ringside {

/// Where a game between programs is given up as drawn.
inline constexpr std::size_t kDefaultMaxPlies = 300;

/// Plays the moves that `choose` gives for the state, until it gives none, the game ends or it has
/// `max_plies`.
void play_out(GameState& state, auto&& choose, std::size_t max_plies = kDefaultMaxPlies) {
  while (!state.ending() && state.plies() < max_plies) {
    const std::optional<std::string> move = choose();
    if (!move) return;
    state.play(*move);
  }
}

}  // namespace ringside
