#pragma once

#include <functional>
#include <string>

#include "engine/gyges/gyges.hpp"
#include "engine/history.hpp"
#include "engine/rushi/rushi.hpp"
#include "tools/cli/board_text.hpp"

// What `board_text` is made of: a frame that the games share, and each game's own drawing.
namespace ringside::cli {

struct Grid {
  int rows = 0;
  int files = 0;
  Side bottom = Side::first;
  std::size_t cell_width = 0;

  /// Rows count from 1 and files from 0.
  std::function<std::string(int row, int file)> cell;

  /// What is written at a side's end of the board.
  std::function<std::string(Side)> caption;
};

std::string grid_text(const Grid& grid);

/// The symbol between the two `brackets`, which stand out if the last move touched its square.
std::string cell_text(const std::string& symbol, std::string_view brackets, bool touched);

std::string draw_board(const History<gyges::Gyges>& history, const BoardView& view);
std::string draw_board(const History<rushi::Rushi>& history, const BoardView& view);

}  // namespace ringside::cli
