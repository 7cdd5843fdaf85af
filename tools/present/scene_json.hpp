#pragma once

#include <optional>

#include "engine/game_state.hpp"
#include "tools/support/json.hpp"

// All that a page needs to draw a game and offer its moves without knowing the rules: see docs/api.md.
namespace ringside {

/// A frame for each position of the game, and the choices in the last. `ending` is one that the rules do not
/// give, such as a resignation.
Json scene_json(const GameState& state, std::optional<Ending> ending = std::nullopt,
                bool last_frame_only = false);

/// A legal move, as we write it, with its squares.
Json move_json(const GameState& state, const std::string& move);

}  // namespace ringside
