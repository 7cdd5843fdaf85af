#pragma once

#include <string>
#include <vector>

#include "engine/game_state.hpp"

// The current position of any game, drawn from its `Scene`.
namespace ringside {

struct BoardView {
  Side bottom = Side::first;  ///< the side that sits nearest to the reader
  bool mark_movable = false;  ///< brackets round the pieces that may move, in a game where that is not plain
  std::string move;           ///< a legal one to draw with arrows, in place of the last move
};

/// Whole lines, with a frame, captions and notes, and the last move in parentheses.
std::string board_text(const GameState& state, const BoardView& view = {});

/// The squares alone, one line for each row from the top. The lines are equally wide and have no line ends.
std::vector<std::string> compact_board(const GameState& state);

struct DrawnMove {
  std::string move;         ///< legal in the position drawn
  bool suggestion = false;  ///< drawn dashed and in another colour
};

/// An `<svg>` element, with the first side at the bottom. It needs `board_svg_style` in the page. After a
/// goal it shows the position before, with that move drawn.
std::string board_svg(const GameState& state, const std::vector<DrawnMove>& moves = {});

/// CSS for light and dark pages.
std::string_view board_svg_style();

}  // namespace ringside
