#include "tools/present/gyges/presenter.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/error.hpp"
#include "engine/gyges/route.hpp"
#include "engine/text.hpp"
#include "tools/present/words.hpp"
#include "tools/support/report.hpp"

namespace ringside::gyges {
namespace {

constexpr std::size_t kMaxStops = 30;

const Position& position_of(const GameState& state) { return state.history<Gyges>().position(); }

/// The last move, and the position that it was played in.
std::pair<Position, Move> last_ply(const GameState& state) {
  const History<Gyges>& game = state.history<Gyges>();
  return {game.positions()[game.moves().size() - 1], game.moves().back()};
}

/// Both goals are drawn, so each needs a name: "goal-first" is South's own.
std::string name_of(const Position& position, Square square) {
  const std::string text = square_text(position, square);
  return text == "goal" ? "goal-" + side_text(other(position.side)) : text;
}

SquareRoute named_route(const Position& position, const Route& route) {
  SquareRoute names;
  for (const SeriesSquares& series : route) {
    names.emplace_back();
    for (const Square square : series) names.back().push_back(name_of(position, square));
  }
  return names;
}

PieceMap named_rings(const Position& position, const Board& rings) {
  PieceMap pieces;
  for (const Square square : Squares(rings.occupied())) {
    pieces[name_of(position, square)] = std::to_string(rings.size_at(square));
  }
  return pieces;
}

Square ring_named(const Position& position, const std::string& name) {
  for (const Square square : Squares(position.board.occupied())) {
    if (name_of(position, square) == name) return square;
  }
  throw InputError("there is no ring on " + quote(name));
}

std::string path_text(const Position& position, const SeriesSquares& series) {
  std::vector<std::string> squares;
  for (const Square square : series) squares.push_back(square_text(position, square));
  return join(squares, " → ");
}

/// "a1xb1": a punch without its drop.
std::string punch_text(const Position& position, Move move) {
  return square_text(position, move.from()) + 'x' + square_text(position, move.to());
}

std::string ring_moves_text(const Position& position, Square ring, const std::vector<Move>& moves) {
  std::vector<std::string> plain;
  std::map<std::string, std::vector<std::string>> drops_of_punch;
  for (const Move move : moves) {
    if (move.kind() == Move::Kind::punch) {
      drops_of_punch[punch_text(position, move)].push_back(square_text(position, move.drop()));
    } else {
      plain.push_back(Gyges::move_text(position, move));
    }
  }
  std::ranges::sort(plain);
  std::string text =
      fmt::format("The {} on {}:\n", position.board.size_at(ring), square_text(position, ring));
  text += wrap(join(plain, " "), 2);
  for (auto& [punch, drops] : drops_of_punch) {
    std::ranges::sort(drops);
    const std::string start = fmt::format("  {}- and one of ", punch);
    text += wrap(join(drops, " "), start.size()).replace(0, start.size(), start);
  }
  return text;
}

class GygesPresenter : public Presenter {
 public:
  Scene scene(const GameState& state) const override {
    const Position& position = position_of(state);
    return {kRows, kFiles, named_rings(position, position.board), {"South's goal", "North's goal"}, true};
  }

  MoveSquares last_move(const GameState& state) const override {
    const auto [before, move] = last_ply(state);
    if (move.kind() == Move::Kind::setup) return {.rings = named_rings(before, move.setup_rings())};
    const SquareRoute route = named_route(before, route_of(before, move));
    return {.from = name_of(before, move.from()),
            .to = route.back().back(),
            .piece = std::to_string(before.board.size_at(move.from())),
            .drop = move.kind() == Move::Kind::punch ? name_of(before, move.drop()) : "",
            .route = route};
  }

  std::string symbol(const std::string& piece, Side /*bottom*/) const override {
    constexpr std::array kStyles = {Style::cyan, Style::green, Style::yellow};
    return piece.empty() ? paint("·", Style::dim) : paint(piece, kStyles[std::stoi(piece) - 1]);
  }

  std::string piece_svg(const std::string& piece) const override {
    return fmt::format(R"(<circle class="ring size{0}" r="{1}"/><text class="size" y="4">{0}</text>)", piece,
                       8 + 3 * std::stoi(piece));
  }

  std::set<std::string> movable(const GameState& state) const override {
    if (state.ending() || state.in_setup()) return {};
    const Position& position = position_of(state);
    std::set<std::string> squares;
    for (const Move move : Gyges::legal_moves(position)) squares.insert(name_of(position, move.from()));
    return squares;
  }

  std::string rules() const override {
    return "Bring any ring into the goal on the far side. Nobody owns a ring: you move one from the row "
           "nearest to "
           "you, exactly as many steps as its size, over empty squares and never along the same line twice. "
           "If it lands on another ring, it either bounces on by that ring's size, or punches it: it takes "
           "the "
           "square, and you put that ring on any empty square up to your opponent's nearest row.";
  }

  std::string typing_help(const GameState& state) const override {
    const Position& position = position_of(state);
    if (!Gyges::in_setup(position)) {
      return "You may move the rings in [ ]; ( ) marks the last move. Type a move as c1-c3, a win as "
             "d5-goal, "
             "and a punch on d2 that puts its ring on a4 as c1xd2-a4. Bounces need not be typed.";
    }
    const char* rows =
        position.variant.setup_rows == 1
            ? "on your home row. Type their sizes from file a to f, as in 321123."
            : "on your two nearest rows. Type your home row and then the next, each from file a to "
              "f with 0 for an empty square, as in 301020/020301 or just 321123.";
    return fmt::format(
        "Place two rings of each size, 1, 2 and 3, {}{} Or type auto to have them placed for you.", rows,
        position.side == Side::second ? " File a is on your right." : "");
  }

  std::string last_move_words(const GameState& state, Side /*bottom*/) const override {
    const auto [before, move] = last_ply(state);
    TextTable table;
    for (const SeriesSquares& series : route_of(before, move)) {
      const int size = before.board.size_at(series.front());
      const bool first = series.front() == move.from();
      table.rows.push_back(
          {first ? fmt::format("  the {} jumps", size) : fmt::format("  bounces on the {}", size),
           path_text(before, series)});
    }
    if (move.kind() == Move::Kind::punch) {
      table.rows.push_back(
          {fmt::format("  punches the {}", before.board.size_at(move.to())),
           fmt::format("from {} to {}", square_text(before, move.to()), square_text(before, move.drop()))});
    }
    return as_text(table);
  }

  std::string list_moves(const GameState& state, std::string_view square) const override {
    const Position& position = position_of(state);
    if (Gyges::in_setup(position)) return wrap(typing_help(state));
    std::map<Square, std::vector<Move>> moves_of_ring;
    for (const Move move : Gyges::legal_moves(position)) {
      const bool touches =
          square_text(position, move.from()) == square || square_text(position, move.to()) == square;
      if (square.empty() || touches) moves_of_ring[move.from()].push_back(move);
    }
    std::string text;
    for (const auto& [ring, moves] : moves_of_ring) text += ring_moves_text(position, ring, moves);
    return text;
  }

  std::string complete_move(const GameState& state, const std::string& typed, const AskChoice& ask,
                            Side /*bottom*/) const override {
    const Position& position = position_of(state);
    if (Gyges::in_setup(position)) return typed;
    const std::string punch = without_separators(typed);
    std::vector<Choice> drops;
    for (const Move move : Gyges::legal_moves(position)) {
      if (move.kind() != Move::Kind::punch || punch_text(position, move) != punch) continue;
      const std::string drop = square_text(position, move.drop());
      drops.push_back({drop, {drop}});
    }
    if (drops.empty()) return typed;
    std::ranges::sort(drops, {}, &Choice::label);
    return punch + '-' + drops[ask("Where do you put the punched ring?", drops)].label;
  }
};

}  // namespace

const Presenter& presenter_of(Gyges /*game*/) {
  static const GygesPresenter kPresenter;
  return kPresenter;
}

std::vector<SquareRoute> bounce_routes(const GameState& state, const std::vector<std::string>& stops) {
  if (state.game() != Gyges::kName || state.in_setup())
    throw InputError("no ring can bounce in this position");
  if (stops.empty() || stops.size() > kMaxStops) {
    throw InputError("the field 'stops' must list from 1 to " + std::to_string(kMaxStops) + " rings");
  }
  const Position& position = position_of(state);
  std::vector<Square> squares;
  squares.reserve(stops.size());
  for (const std::string& name : stops) squares.push_back(ring_named(position, name));
  const std::vector<Move> moves = Gyges::legal_moves(position);
  if (std::ranges::count(moves, squares.front(), &Move::from) == 0) {
    throw InputError("the ring on " + stops.front() + " may not be played");
  }
  std::vector<SquareRoute> routes;
  for (const Route& route : continuations(position, squares)) routes.push_back(named_route(position, route));
  return routes;
}

}  // namespace ringside::gyges
