#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/game_state.hpp"

namespace ringside {

struct DrawnMove {
  std::string move;         ///< legal in the position drawn
  bool suggestion = false;  ///< drawn dashed and in another colour
};

/// The current position as an `<svg>` element for a report, with the first side at the bottom. It needs
/// `board_svg_style` in the page. After a goal it shows the position before, with that move drawn.
std::string board_svg(const GameState& state, const std::vector<DrawnMove>& moves = {});

/// CSS for light and dark pages.
std::string_view board_svg_style();

}  // namespace ringside
