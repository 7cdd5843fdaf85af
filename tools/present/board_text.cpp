#include <fmt/core.h>

#include <set>

#include "tools/present/board.hpp"
#include "tools/present/presenter.hpp"
#include "tools/support/text.hpp"

namespace ringside {
namespace {

std::string symbol_on(const Presenter& game, const Scene& scene, const std::string& square, Side bottom) {
  const auto found = scene.pieces.find(square);
  return game.symbol(found == scene.pieces.end() ? "" : found->second, bottom);
}

}  // namespace

std::string board_text(const GameState& state, const BoardView& view) {
  const Presenter& game = presenter(state);
  const Scene scene = game.scene(state);
  const MoveSquares last = state.plies() > 0 ? game.last_move(state) : MoveSquares{};
  const std::set<std::string> movable = view.mark_movable ? game.movable(state) : std::set<std::string>{};
  const auto cell = [&](const std::string& square) {
    const bool touched = square == last.from || square == last.to || square == last.drop;
    const std::string_view brackets = movable.contains(square) ? "[]" : touched ? "()" : "  ";
    const Style style = touched ? Style::magenta : Style::plain;
    return paint(brackets.substr(0, 1), style) + symbol_on(game, scene, square, view.bottom) +
           paint(brackets.substr(1), style) + ' ';
  };
  const std::size_t cell_width = display_width(cell("a1"));
  const std::size_t width = scene.files * cell_width + 1;
  const auto caption = [&](Side side) {
    const std::string& words = scene.captions[static_cast<int>(side)];
    return std::string(4 + (width - std::min(width, display_width(words))) / 2, ' ') + words + '\n';
  };
  const bool turned = view.bottom == Side::second;
  const auto file_at = [&](int column) { return turned ? scene.files - 1 - column : column; };

  std::string text = caption(other(view.bottom)) + fmt::format("   ┌{:─^{}}┐\n", "", width);
  for (int line = 0; line < scene.rows; ++line) {
    const int row = turned ? line + 1 : scene.rows - line;
    text += fmt::format(" {} │ ", row);
    for (int column = 0; column < scene.files; ++column) text += cell(square_name(row, file_at(column)));
    text += "│\n";
  }
  text += fmt::format("   └{:─^{}}┘\n  ", "", width);
  for (int column = 0; column < scene.files; ++column) {
    text += fmt::format("{:>{}}", static_cast<char>('a' + file_at(column)), column == 0 ? 5 : cell_width);
  }
  text += '\n' + caption(view.bottom);
  if (!scene.note.empty()) text += scene.note + '\n';
  for (const std::string& warning : scene.warnings) text += paint(warning, Style::red) + '\n';
  return text;
}

std::vector<std::string> compact_board(const GameState& state) {
  const Presenter& game = presenter(state);
  const Scene scene = game.scene(state);
  std::vector<std::string> lines(scene.rows);
  for (int row = 1; row <= scene.rows; ++row) {
    for (int file = 0; file < scene.files; ++file) {
      lines[scene.rows - row] +=
          (file == 0 ? "" : " ") + symbol_on(game, scene, square_name(row, file), Side::first);
    }
  }
  return lines;
}

}  // namespace ringside
