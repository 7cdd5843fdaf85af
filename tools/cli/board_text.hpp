#pragma once

#include <string>

#include "engine/game_state.hpp"
#include "engine/rushi/rushi.hpp"

namespace ringside::cli {

struct BoardView {
  Side bottom = Side::first;  ///< the side that sits nearest to the reader
  bool mark_movable = false;  ///< brackets round the rings that may move
};

/// The board as whole lines, with the last move in parentheses. For Rushi it includes the hands,
/// the move count and the warning.
std::string board_text(const GameState& state, const BoardView& view = {});

/// How a Rushi piece is drawn for a reader on the `bottom` side.
std::string_view piece_symbol(rushi::Piece piece, Side bottom);

/// "arrow", "cross" or "X".
std::string_view hand_name(rushi::Hand hand);

/// "north", "east", "south" or "west".
std::string_view facing_name(rushi::Facing facing);

/// "South to move", "North to set up", or how the game ended.
std::string turn_text(const GameState& state);

}  // namespace ringside::cli
