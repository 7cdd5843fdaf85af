#pragma once

#include <string>

#include "engine/game_state.hpp"

namespace ringside {

/// "South to move", "North to set up", or how the game ended.
std::string turn_text(const GameState& state);

/// The last move step by step, as whole lines, or nothing if its notation says it all. The reader sits on the
/// `bottom` side.
std::string last_move_text(const GameState& state, Side bottom = Side::first);

/// Part of a move, or a command, as it is compared: in lower case, without spaces and dashes.
std::string without_separators(std::string_view typed);

}  // namespace ringside
