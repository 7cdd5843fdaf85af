#pragma once

#include <string>

#include "tools/cli/board_text.hpp"

namespace ringside {

/// The board, the position and whose turn it is, as whole lines.
inline std::string position_header(const GameState& state) {
  const std::string position = state.position() ? *state.position() + '\n' : "";
  return cli::board_text(state, {.mark_movable = true}) + '\n' + position + cli::turn_text(state) + '\n';
}

}  // namespace ringside
