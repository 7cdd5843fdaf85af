#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "engine/gyges/gyges.hpp"
#include "engine/gyges/route.hpp"
#include "engine/text.hpp"
#include "tools/cli/help.hpp"
#include "tools/cli/table.hpp"
#include "tools/play/talk.hpp"

namespace ringside::play {
namespace {

using gyges::Gyges;
using gyges::Move;
using gyges::Position;

std::string path_text(const Position& position, const gyges::SeriesSquares& series) {
  std::vector<std::string> squares;
  for (const gyges::Square square : series) squares.push_back(square_text(position, square));
  return join(squares, " → ");
}

/// "a1xb1": a punch without its drop.
std::string punch_text(const Position& position, Move move) {
  return square_text(position, move.from()) + 'x' + square_text(position, move.to());
}

std::string ring_moves_text(const Position& position, gyges::Square ring, const std::vector<Move>& moves) {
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
  text += cli::wrap(join(plain, " "), 2);
  for (auto& [punch, drops] : drops_of_punch) {
    std::ranges::sort(drops);
    const std::string start = fmt::format("  {}- and one of ", punch);
    text += cli::wrap(join(drops, " "), start.size()).replace(0, start.size(), start);
  }
  return text;
}

}  // namespace

std::string rules_text(const History<Gyges>& /*game*/) {
  return "Bring any ring into the goal on the far side. Nobody owns a ring: you move one from the row "
         "nearest "
         "to you, exactly as many steps as its size, over empty squares and never along the same line twice. "
         "If it lands on another ring, it either bounces on by that ring's size, or punches it: it takes the "
         "square, and you put that ring on any empty square up to your opponent's nearest row.";
}

std::string typing_text(const History<Gyges>& game) {
  const Position& position = game.position();
  if (!Gyges::in_setup(position)) {
    return "You may move the rings in [ ]; ( ) marks the last move. Type a move as c1-c3, a win as d5-goal, "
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

std::string last_move_text(const History<Gyges>& game, Side /*bottom*/) {
  const Position& before = game.positions()[game.moves().size() - 1];
  const Move move = game.moves().back();
  cli::Table table({{}, {}});
  for (const gyges::SeriesSquares& series : route_of(before, move)) {
    const int size = before.board.size_at(series.front());
    const bool first = series.front() == move.from();
    table.add_row({first ? fmt::format("  the {} jumps", size) : fmt::format("  bounces on the {}", size),
                   path_text(before, series)});
  }
  if (move.kind() == Move::Kind::punch) {
    table.add_row(
        {fmt::format("  punches the {}", before.board.size_at(move.to())),
         fmt::format("from {} to {}", square_text(before, move.to()), square_text(before, move.drop()))});
  }
  return table.text();
}

std::string moves_text(const History<Gyges>& game, std::string_view square) {
  const Position& position = game.position();
  if (Gyges::in_setup(position)) return cli::wrap(typing_text(game));
  std::map<gyges::Square, std::vector<Move>> moves_of_ring;
  for (const Move move : Gyges::legal_moves(position)) {
    const bool touches =
        square_text(position, move.from()) == square || square_text(position, move.to()) == square;
    if (square.empty() || touches) moves_of_ring[move.from()].push_back(move);
  }
  std::string text;
  for (const auto& [ring, moves] : moves_of_ring) text += ring_moves_text(position, ring, moves);
  return text;
}

std::string complete_move(const History<Gyges>& game, const std::string& typed, Console& console,
                          Side /*bottom*/) {
  const Position& position = game.position();
  if (Gyges::in_setup(position)) return typed;
  const std::string punch = compact(typed);
  std::vector<Choice> drops;
  for (const Move move : Gyges::legal_moves(position)) {
    if (move.kind() != Move::Kind::punch || punch_text(position, move) != punch) continue;
    const std::string drop = square_text(position, move.drop());
    drops.push_back({drop, {drop}});
  }
  if (drops.empty()) return typed;
  std::ranges::sort(drops, {}, &Choice::label);
  return punch + '-' + drops[console.choose("Where do you put the punched ring?", drops)].label;
}

}  // namespace ringside::play
