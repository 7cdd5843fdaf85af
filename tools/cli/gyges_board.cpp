#include <fmt/core.h>

#include "engine/gyges/gyges.hpp"
#include "tools/cli/board_grid.hpp"
#include "tools/cli/colour.hpp"

namespace ringside::cli {
namespace {

using gyges::Bitboard;
using gyges::Gyges;
using gyges::Move;

constexpr std::array kRingStyles = {Style::dim, Style::cyan, Style::green, Style::yellow};

Bitboard movable_rings(const History<Gyges>& history) {
  const gyges::Position& position = history.position();
  if (history.ending() || Gyges::in_setup(position)) return 0;
  Bitboard rings = 0;
  for (const Move move : Gyges::legal_moves(position)) rings |= bit(position.orient(move.from()));
  return rings;
}

Bitboard touched_squares(const History<Gyges>& history) {
  if (history.moves().empty() || history.moves().back().kind() == Move::Kind::setup) return 0;
  const Move move = history.moves().back();
  const Bitboard squares = bit(move.from()) | bit(move.to()) | bit(move.drop());
  return history.position().side == Side::second ? squares : gyges::flip(squares);
}

}  // namespace

std::string draw_board(const History<Gyges>& history, const BoardView& view) {
  const gyges::Board board = history.position().south_view();
  const Bitboard movable = view.mark_movable ? movable_rings(history) : 0;
  const Bitboard touched = touched_squares(history);
  const auto cell = [&](int row, int file) {
    const gyges::Square square = gyges::square_at(row, file);
    const int size = board.size_at(square);
    const std::string symbol = paint(size == 0 ? "·" : std::to_string(size), kRingStyles[size]);
    return cell_text(symbol, movable & bit(square) ? "[]" : "", (touched & bit(square)) != 0);
  };
  const auto caption = [](Side side) {
    return fmt::format("{}'s goal", Gyges::kSideNames[static_cast<int>(side)]);
  };
  return grid_text({gyges::kRows, gyges::kFiles, view.bottom, 3, cell, caption});
}

}  // namespace ringside::cli
