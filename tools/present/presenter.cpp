#include "tools/present/presenter.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/text.hpp"
#include "tools/present/words.hpp"
#include "tools/records/scores.hpp"
#include "tools/support/escape.hpp"
#include "tools/support/report.hpp"

namespace ringside {

std::string Presenter::typing_help(const GameState& /*state*/) const {
  return "( ) marks the last move. Type moves for a list of the legal ones.";
}

std::string Presenter::symbol(const std::string& piece, Side /*bottom*/) const {
  return piece.empty() ? "·" : piece;
}

std::string Presenter::piece_svg(const std::string& piece) const {
  return R"(<circle class="ring size1" r="16"/><text class="size" y="4">)" +
         escape_html(unpainted(symbol(piece, Side::first))) + "</text>";
}

std::string Presenter::list_moves(const GameState& state, std::string_view square) const {
  std::vector<std::string> moves;
  for (const auto& [move, squares] : legal_move_squares(state)) {
    if (square.empty() || squares.from == square || squares.to == square) moves.push_back(move);
  }
  std::ranges::sort(moves);
  return columns_text(moves);
}

std::string turn_text(const GameState& state) {
  if (const auto ending = state.ending()) return ending_text(state, *ending);
  return fmt::format("{} to {}", state.side_name(state.side_to_move()), state.in_setup() ? "set up" : "move");
}

std::string last_move_text(const GameState& state, Side bottom) {
  return presenter(state).last_move_words(state, bottom);
}

std::string without_separators(std::string_view typed) {
  return join(split(lower_case(plain_text(typed)), " -"), "");
}

MoveSquares move_squares(GameState state, std::string_view move) {
  state.play(move);
  return presenter(state).last_move(state);
}

std::vector<std::pair<std::string, MoveSquares>> legal_move_squares(GameState state) {
  std::vector<std::pair<std::string, MoveSquares>> moves;
  for (const LegalMove& legal : state.legal_moves()) {
    state.play(legal.move);
    moves.emplace_back(legal.move, presenter(state).last_move(state));
    state.undo();
  }
  return moves;
}

}  // namespace ringside
