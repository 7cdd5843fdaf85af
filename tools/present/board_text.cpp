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

/// For each square that the move leaves, an arrow the way that it last does so. They are double, since a
/// piece may be an arrow too.
std::map<std::string, std::string> route_arrows(const MoveSquares& move, Side bottom) {
  constexpr std::array<std::array<const char*, 3>, 3> kArrows = {
      {{"⇙", "⇓", "⇘"}, {"⇐", " ", "⇒"}, {"⇖", "⇑", "⇗"}}};
  const int turn = bottom == Side::first ? 1 : -1;
  std::map<std::string, std::string> arrows;
  for (const auto& series : move.route.empty() ? SquareRoute{{move.from, move.to}} : move.route) {
    for (std::size_t step = 1; step < series.size() && !series[step].empty(); ++step) {
      const std::string& from = series[step - 1];
      const std::string& to = series[step];
      const bool is_goal = to.starts_with("goal");
      const int rows = is_goal ? (to == "goal-first" ? -1 : 1) : std::clamp(to[1] - from[1], -1, 1);
      const int files = is_goal ? 0 : std::clamp(to[0] - from[0], -1, 1);
      arrows[from] = paint(kArrows[1 + turn * rows][1 + turn * files], Style::magenta);
    }
  }
  return arrows;
}

}  // namespace

std::string board_text(const GameState& state, const BoardView& view) {
  const Presenter& game = presenter(state);
  const Scene scene = game.scene(state);
  const MoveSquares last = !view.move.empty()  ? move_squares(state, view.move)
                           : state.plies() > 0 ? game.last_move(state)
                                               : MoveSquares{};
  const auto arrows = route_arrows(view.move.empty() ? MoveSquares{} : last, view.bottom);
  const std::set<std::string> movable = view.mark_movable ? game.movable(state) : std::set<std::string>{};
  const auto cell = [&](const std::string& square) {
    const bool touched = square == last.from || square == last.to || square == last.drop;
    const std::string_view brackets = movable.contains(square) ? "[]" : touched ? "()" : "  ";
    const Style style = touched ? Style::magenta : Style::plain;
    const std::string arrow = arrows.contains(square) ? arrows.at(square) : " ";
    return paint(brackets.substr(0, 1), style) + symbol_on(game, scene, square, view.bottom) +
           (brackets == "  " ? arrow + ' ' : paint(brackets.substr(1), style) + arrow);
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
