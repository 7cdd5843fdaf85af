#include "tools/cli/board_text.hpp"

#include <fmt/core.h>

#include "engine/games.hpp"
#include "tools/cli/board_grid.hpp"
#include "tools/cli/colour.hpp"
#include "tools/cli/format.hpp"

namespace ringside::cli {

std::string cell_text(const std::string& symbol, std::string_view brackets, bool touched) {
  if (brackets.empty()) brackets = touched ? "()" : "  ";
  const Style style = touched ? Style::magenta : Style::plain;
  return paint(brackets.substr(0, 1), style) + symbol + paint(brackets.substr(1), style);
}

std::string grid_text(const Grid& grid) {
  const bool turned = grid.bottom == Side::second;
  const auto file_at = [&](int column) { return turned ? grid.files - 1 - column : column; };
  const std::size_t width = grid.files * (grid.cell_width + 1) + 1;
  const auto caption = [&](Side side) {
    const std::string words = grid.caption(side);
    return std::string(4 + (width - std::min(width, display_width(words))) / 2, ' ') + words + '\n';
  };

  std::string text = caption(other(grid.bottom)) + fmt::format("   ┌{:─^{}}┐\n", "", width);
  for (int line = 0; line < grid.rows; ++line) {
    const int row = turned ? line + 1 : grid.rows - line;
    text += fmt::format(" {} │ ", row);
    for (int column = 0; column < grid.files; ++column) text += grid.cell(row, file_at(column)) + ' ';
    text += "│\n";
  }
  text += fmt::format("   └{:─^{}}┘\n  ", "", width);
  for (int column = 0; column < grid.files; ++column) {
    text += fmt::format("{:>{}}", static_cast<char>('a' + file_at(column)),
                        column == 0 ? 5 : grid.cell_width + 1);
  }
  return text + '\n' + caption(grid.bottom);
}

std::string board_text(const GameState& state, const BoardView& view) {
  return with_history(state, [&](const auto& history) { return draw_board(history, view); });
}

std::string turn_text(const GameState& state) {
  if (const auto ending = state.ending()) return ending_text(state, *ending);
  return fmt::format("{} to {}", state.side_name(state.side_to_move()), state.in_setup() ? "set up" : "move");
}

}  // namespace ringside::cli
