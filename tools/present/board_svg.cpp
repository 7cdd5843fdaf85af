#include <fmt/core.h>

#include <cmath>
#include <numbers>

#include "tools/present/board.hpp"
#include "tools/present/presenter.hpp"
#include "tools/support/escape.hpp"
#include "tools/support/text.hpp"

namespace ringside {
namespace {

/// The side of a square, in the units of the drawing.
constexpr double kCell = 40;

struct BoardPoint {
  double x = 0;
  double y = 0;
};

std::string svg_square(BoardPoint centre, double width, double height) {
  return fmt::format(R"(<rect class="square" x="{:g}" y="{:g}" width="{:g}" height="{:g}" rx="5"/>)",
                     centre.x - width / 2, centre.y - height / 2, width, height);
}

std::string svg_label(BoardPoint centre, std::string_view text) {
  return fmt::format(R"(<text class="label" x="{:g}" y="{:g}">{}</text>)", centre.x, centre.y + 4,
                     escape_html(unpainted(text)));
}

std::string svg_ring(BoardPoint centre, int radius) {
  return fmt::format(R"(<circle class="drop" cx="{:g}" cy="{:g}" r="{}"/>)", centre.x, centre.y, radius);
}

/// A line through at least two points, with a head just short of the last.
std::string svg_arrow(std::vector<BoardPoint> points) {
  constexpr double kGap = 10;
  const BoardPoint from = points[points.size() - 2];
  BoardPoint& tip = points.back();
  const double angle = std::atan2(tip.y - from.y, tip.x - from.x);
  tip = {tip.x - kGap * std::cos(angle), tip.y - kGap * std::sin(angle)};
  std::string line;
  for (const BoardPoint& point : points) line += fmt::format("{:.0f},{:.0f} ", point.x, point.y);
  return fmt::format(
      R"svg(<polyline points="{}"/><path d="M6 0L-5-6V6z" transform="translate({:.0f} {:.0f}) rotate({:.0f})"/>)svg",
      line, tip.x, tip.y, angle * 180 / std::numbers::pi);
}

/// A margin is left all round. A goal or a hand is at its side's end, and a goal's `x` is up to the caller.
BoardPoint centre_of(const Scene& scene, std::string_view square) {
  if (square.ends_with("-first")) return {kCell * scene.files, kCell * (scene.rows + 1.85)};
  if (square.ends_with("-second")) return {kCell * scene.files, kCell / 2};
  return {kCell * (square[0] - 'a' + 1),
          kCell * (scene.rows + 1.5 - std::stoi(std::string(square.substr(1))))};
}

std::string svg_position(const Presenter& game, const Scene& scene) {
  const double middle = kCell * (scene.files + 1) / 2;
  std::string svg = svg_label({middle, kCell * (scene.rows + 2.4)}, scene.note);
  for (int row = 1; row <= scene.rows; ++row) {
    for (int file = 0; file < scene.files; ++file) {
      const std::string square = square_name(row, file);
      const BoardPoint at = centre_of(scene, square);
      svg += svg_square(at, kCell - 2, kCell - 2);
      if (file == 0) svg += svg_label({kCell / 4, at.y}, square.substr(1));
      if (row == 1) svg += svg_label({at.x, at.y + kCell * 2 / 3}, square.substr(0, 1));
    }
  }
  for (const Side side : {Side::first, Side::second}) {
    const BoardPoint end{middle, centre_of(scene, "goal-" + side_text(side)).y};
    if (scene.has_goals) svg += svg_square(end, kCell * scene.files - 2, kCell / 2);
    svg += svg_label(end, scene.captions[static_cast<int>(side)]);
  }
  for (const auto& [square, piece] : scene.pieces) {
    const BoardPoint at = centre_of(scene, square);
    svg +=
        fmt::format(R"svg(<g transform="translate({:g} {:g})">{}</g>)svg", at.x, at.y, game.piece_svg(piece));
  }
  return svg;
}

std::string svg_move(const Scene& scene, const MoveSquares& move) {
  if (move.to.empty()) return "";
  if (move.route.empty() && (move.from.empty() || move.from == move.to))
    return svg_ring(centre_of(scene, move.to), 21);
  std::vector<BoardPoint> points = {centre_of(scene, move.from)};
  for (const auto& series : move.route.empty() ? SquareRoute{{move.from, move.to}} : move.route) {
    for (std::size_t step = 1; step < series.size(); ++step) points.push_back(centre_of(scene, series[step]));
  }
  if (move.to.starts_with("goal")) points.back().x = points[points.size() - 2].x;
  return svg_arrow(points) + (move.drop.empty() ? "" : svg_ring(centre_of(scene, move.drop), 12));
}

}  // namespace

std::string board_svg(const GameState& state, const std::vector<DrawnMove>& moves) {
  if (!state.position()) {
    GameState before = state;
    before.undo();
    return board_svg(before, {{state.moves().back()}});
  }
  const Scene scene = presenter(state).scene(state);
  std::string svg =
      fmt::format(R"(<svg class="board" viewBox="0 0 {:g} {:g}" role="img" aria-label="{}">)",
                  kCell * (scene.files + 0.6), kCell * (scene.rows + (scene.note.empty() ? 2.2 : 2.6)),
                  escape_html(*state.position()));
  svg += svg_position(presenter(state), scene);
  for (const DrawnMove& drawn : moves) {
    svg += fmt::format(R"(<g class="move {}">{}</g>)", drawn.suggestion ? "suggested" : "played",
                       svg_move(scene, move_squares(state, drawn.move)));
  }
  return svg + "</svg>";
}

std::string_view board_svg_style() {
  return R"(
.board { display: block; width: 100%; max-width: 20rem; margin: 0 auto; }
.board .square { fill: var(--line); opacity: .55; }
.board text { text-anchor: middle; font-size: 11px; }
.board .label { fill: var(--muted); }
.board .size { fill: #221a0c; font-size: 13px; font-weight: 700; }
.board .ring { stroke: #5c451f; stroke-width: 1.5; }
.board .size1 { fill: #faf0d7; }
.board .size2 { fill: #edcd86; }
.board .size3 { fill: #d9a049; }
.board .blue { fill: #2a63c4; }
.board .green { fill: #22773f; }
.board .spoke { fill: none; stroke: #fff; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round; }
.board .played { color: #d63c8a; opacity: .85; }
.board .suggested { color: #0fa3b8; stroke-dasharray: 6 4; transform: translate(3px, 3px); }
.board .move polyline, .board .move .drop { fill: none; stroke: currentColor; stroke-width: 3; stroke-linejoin: round; }
.board .move path { fill: currentColor; }
)";
}

}  // namespace ringside
