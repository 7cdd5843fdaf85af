#include <fmt/core.h>

#include "engine/rushi/rushi.hpp"
#include "tools/cli/board_grid.hpp"
#include "tools/cli/colour.hpp"

namespace ringside::cli {
namespace {

using rushi::Move;
using rushi::Piece;
using rushi::Rushi;

Style style_of(Side side) { return side == Side::first ? Style::blue : Style::green; }

std::string_view name_of(Side side) { return Rushi::kSideNames[static_cast<int>(side)]; }

rushi::Bitboard touched_squares(const History<Rushi>& history) {
  if (history.moves().empty() || history.moves().back().kind() == Move::Kind::pass) return 0;
  return bit(history.moves().back().from()) | bit(history.moves().back().to());
}

std::string count_lines(const History<Rushi>& history) {
  const rushi::Position& position = history.position();
  std::string text = fmt::format("Moves played: {}\n", position.count);
  if (history.ending()) return text;
  for (const Side side : {Side::first, Side::second}) {
    if (!position.warned(side)) continue;
    const std::string warning =
        fmt::format("Warning: {} loses if it has a piece on its back row after move {}.", name_of(side),
                    rushi::kDeadline);
    text += paint(warning, Style::red) + '\n';
  }
  return text;
}

}  // namespace

std::string_view piece_symbol(Piece piece, Side bottom) {
  constexpr std::array kArrows = {"↑", "→", "↓", "←"};
  constexpr std::array kOthers = {"·", "+", "×", "■"};
  if (!is_arrow(piece)) return kOthers[static_cast<std::size_t>(piece)];
  const std::size_t quarter_turns = bottom == Side::first ? 0 : 2;
  return kArrows[(static_cast<std::size_t>(facing_of(piece)) + quarter_turns) % kArrows.size()];
}

std::string_view hand_name(rushi::Hand hand) {
  constexpr std::array kNames = {"arrow", "cross", "X"};
  return kNames[static_cast<std::size_t>(hand)];
}

std::string_view facing_name(rushi::Facing facing) {
  constexpr std::array kNames = {"north", "east", "south", "west"};
  return kNames[static_cast<std::size_t>(facing)];
}

std::string draw_board(const History<Rushi>& history, const BoardView& view) {
  const rushi::Position& position = history.position();
  const rushi::Bitboard touched = touched_squares(history);
  const auto cell = [&](int row, int file) {
    const rushi::Square square = rushi::square_at(row, file);
    const std::string symbol(piece_symbol(position.piece_at(square), view.bottom));
    const auto owner = position.owner_at(square);
    // The owner's letter is for readers without colour.
    const std::string piece = owner ? paint((owner == Side::first ? 'B' : 'g') + symbol, style_of(*owner))
                                    : paint(symbol, Style::dim) + ' ';
    return cell_text(piece, "", (touched & bit(square)) != 0);
  };
  const auto caption = [&](Side side) {
    return paint(fmt::format("{}: {} in hand{}", name_of(side), hand_name(position.hand(side)),
                             position.may_swap(side) ? "" : ", no swap"),
                 style_of(side));
  };
  return grid_text({rushi::kRows, rushi::kFiles, view.bottom, 4, cell, caption}) + count_lines(history);
}

}  // namespace ringside::cli
