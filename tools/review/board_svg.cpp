#include "tools/review/board_svg.hpp"

#include <fmt/core.h>

#include <cmath>
#include <numbers>

#include "engine/games.hpp"
#include "engine/gyges/route.hpp"
#include "tools/io/escape.hpp"

namespace ringside {
namespace {

/// The side of a square, in the units of the drawing.
constexpr double kCell = 40;

struct Point {
  double x = 0;
  double y = 0;
};

std::string circle(Point centre, double radius, std::string_view style) {
  return fmt::format(R"(<circle class="{}" cx="{:g}" cy="{:g}" r="{:g}"/>)", style, centre.x, centre.y,
                     radius);
}

std::string box(Point centre, double width, double height, std::string_view style) {
  return fmt::format(R"(<rect class="{}" x="{:g}" y="{:g}" width="{:g}" height="{:g}" rx="5"/>)", style,
                     centre.x - width / 2, centre.y - height / 2, width, height);
}

std::string label(Point centre, std::string_view text, std::string_view style = "label") {
  return fmt::format(R"(<text class="{}" x="{:g}" y="{:g}">{}</text>)", style, centre.x, centre.y + 4, text);
}

/// A line through at least two points, with a head just short of the last.
std::string arrow(std::vector<Point> points, std::string_view style) {
  constexpr double kGap = 10;
  const Point from = points[points.size() - 2];
  Point& tip = points.back();
  const double angle = std::atan2(tip.y - from.y, tip.x - from.x);
  tip = {tip.x - kGap * std::cos(angle), tip.y - kGap * std::sin(angle)};
  std::string line;
  for (const Point& point : points) line += fmt::format("{:.0f},{:.0f} ", point.x, point.y);
  return fmt::format(
      R"svg(<g class="{}"><polyline points="{}"/><path d="M6 0L-5-6V6z" transform="translate({:.0f} {:.0f}) rotate({:.0f})"/></g>)svg",
      style, line, tip.x, tip.y, angle * 180 / std::numbers::pi);
}

/// Square (row, file) has its centre at x = file + 1 and y = rows + 2 - row, less a half, in cells. That
/// leaves a margin all round.
Point centre(int rows, int row, int file) { return {kCell * (file + 1), kCell * (rows + 1.5 - row)}; }

std::string grid(int rows, int files) {
  std::string svg;
  for (int row = 1; row <= rows; ++row) {
    svg += label({kCell / 4, centre(rows, row, 0).y}, std::to_string(row));
    for (int file = 0; file < files; ++file)
      svg += box(centre(rows, row, file), kCell - 2, kCell - 2, "square");
  }
  for (int file = 0; file < files; ++file) {
    const Point below = centre(rows, 0, file);
    svg += label({below.x, below.y - kCell / 3}, std::string(1, static_cast<char>('a' + file)));
  }
  return svg;
}

Point centre(const gyges::Position& position, gyges::Square square) {
  const gyges::Square written = position.orient(square);
  Point point = centre(gyges::kRows, row_of(written), file_of(written));
  if (row_of(written) == 0) point.y += kCell / 4;  // past the letters of the files
  return point;
}

std::string draw_position(const gyges::Position& position) {
  constexpr double kMiddle = kCell * (gyges::kFiles + 1) / 2;
  std::string svg = grid(gyges::kRows, gyges::kFiles);
  for (const Side side : {Side::first, Side::second}) {
    const Point goal{kMiddle, kCell * (side == Side::first ? gyges::kRows + 1.75 : 0.6)};
    svg += box(goal, kCell * gyges::kFiles - 2, kCell / 2, "square");
    svg += label(goal, gyges::Gyges::kSideNames[static_cast<int>(side)]);
  }
  for (const gyges::Square square : gyges::Squares(position.board.occupied())) {
    const int size = position.board.size_at(square);
    svg += circle(centre(position, square), 8 + 3 * size, fmt::format("ring size{}", size));
    svg += label(centre(position, square), std::to_string(size), "size");
  }
  return svg;
}

std::string draw_move(const gyges::Position& position, gyges::Move move, std::string_view style) {
  std::vector<Point> points;
  for (const gyges::SeriesSquares& series : gyges::route_of(position, move)) {
    for (std::size_t step = points.empty() ? 0 : 1; step < series.size(); ++step) {
      points.push_back(centre(position, series[step]));
    }
  }
  if (points.size() < 2) return "";
  std::string svg = arrow(points, style);
  if (move.kind() == gyges::Move::Kind::punch) {
    svg += fmt::format(R"(<g class="{}">{}</g>)", style, circle(centre(position, move.drop()), 12, "drop"));
  }
  return svg;
}

Point centre(rushi::Square square) { return centre(rushi::kRows, row_of(square), file_of(square)); }

/// `count` arrows from the middle of a piece, evenly spaced clockwise from `degrees`.
std::string spokes(Point at, int degrees, int count) {
  const std::string_view shape = count == 1 ? "M0 10V-10M-6-4L0-10 6-4" : "M0 0V-12M-3-9L0-12 3-9";
  std::string svg;
  for (int spoke = 0; spoke < count; ++spoke) {
    svg += fmt::format(R"svg(<path class="spoke" d="{}" transform="translate({:g} {:g}) rotate({})"/>)svg",
                       shape, at.x, at.y, degrees + spoke * 360 / count);
  }
  return svg;
}

/// Blue's pieces are round and Green's square, so that colour is not the only difference.
std::string draw_piece(Point at, Side owner, rushi::Piece piece) {
  std::string svg = owner == Side::first ? circle(at, 16, "blue") : box(at, 31, 31, "green");
  if (piece == rushi::Piece::locked) return svg + circle(at, 4, "spoke");
  if (is_arrow(piece)) return svg + spokes(at, 90 * static_cast<int>(facing_of(piece)), 1);
  return svg + spokes(at, piece == rushi::Piece::x ? 45 : 0, 4);
}

std::string draw_position(const rushi::Position& position) {
  std::string svg = grid(rushi::kRows, rushi::kFiles);
  for (const Side side : {Side::first, Side::second}) {
    for (const rushi::Square square : rushi::Squares(position.army(side).occupied())) {
      svg += draw_piece(centre(square), side, position.piece_at(square));
    }
    const Point hand{kCell * rushi::kFiles, kCell * (side == Side::first ? rushi::kRows + 1.85 : 0.5)};
    svg += label({hand.x - 1.7 * kCell, hand.y},
                 fmt::format("{} holds", rushi::Rushi::kSideNames[static_cast<int>(side)]));
    const auto facing = side == Side::first ? rushi::Facing::north : rushi::Facing::south;
    svg += draw_piece(hand, side, put_down(position.hand(side), facing));
  }
  return svg + label({1.5 * kCell, kCell / 2}, fmt::format("{} played", position.count));
}

std::string draw_move(const rushi::Position& /*position*/, rushi::Move move, std::string_view style) {
  if (move.kind() == rushi::Move::Kind::pass) return "";
  if (move.kind() == rushi::Move::Kind::place) return arrow({centre(move.from()), centre(move.to())}, style);
  return fmt::format(R"(<g class="{}">{}</g>)", style, circle(centre(move.to()), 21, "drop"));
}

double height_in_cells(const gyges::Position& /*position*/) { return gyges::kRows + 2.1; }
double height_in_cells(const rushi::Position& /*position*/) { return rushi::kRows + 2.4; }

}  // namespace

std::string board_svg(const GameState& state, const std::vector<DrawnMove>& moves) {
  if (!state.position()) {
    GameState before = state;
    before.undo();
    return board_svg(before, {{state.moves().back()}});
  }
  return with_history(state, [&]<Game G>(const History<G>& history) {
    const auto& position = history.position();
    std::string svg =
        fmt::format(R"(<svg class="board" viewBox="0 0 {:g} {:g}" role="img" aria-label="{}">)", 6.6 * kCell,
                    height_in_cells(position) * kCell, io::escape_html(*state.position()));
    svg += draw_position(position);
    for (const DrawnMove& drawn : moves) {
      svg +=
          draw_move(position, G::parse_move(position, drawn.move), drawn.suggestion ? "suggested" : "played");
    }
    return svg + "</svg>";
  });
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
.board g polyline, .board g .drop { fill: none; stroke: currentColor; stroke-width: 3; stroke-linejoin: round; }
.board g path { fill: currentColor; }
)";
}

}  // namespace ringside
