#include <fmt/core.h>

#include <algorithm>

#include "engine/error.hpp"
#include "engine/rushi/rushi.hpp"
#include "engine/text.hpp"
#include "tools/cli/board_text.hpp"
#include "tools/cli/table.hpp"
#include "tools/play/talk.hpp"

namespace ringside::play {
namespace {

using rushi::Move;
using rushi::Position;
using rushi::Rushi;

/// Whether `typed` is the move, less perhaps its facing or the piece to take up.
bool describes(const std::string& typed, Move move) {
  if (move.kind() == Move::Kind::pass) return false;
  const bool swaps = move.kind() == Move::Kind::swap;
  if (swaps && typed == "swap") return true;
  std::string_view rest = typed;
  if (!take_prefix(rest, swaps ? "swap" : square_text(move.from())) && swaps) return false;
  if (!take_prefix(rest, square_text(move.to()))) return false;
  return rest.empty() || (move.facing() && cli::facing_name(*move.facing()).starts_with(rest));
}

/// Keeps the moves that agree with the person's answer to one question.
void narrow(std::vector<Move>& moves, std::string_view question, Console& console, const auto& choice_of) {
  std::vector<Choice> choices;
  for (const Move move : moves) {
    Choice choice = choice_of(move);
    if (std::ranges::count(choices, choice.label, &Choice::label) == 0) choices.push_back(std::move(choice));
  }
  const std::string chosen = choices[console.choose(question, choices)].label;
  std::erase_if(moves, [&](Move move) { return choice_of(move).label != chosen; });
}

/// Besides the compass, the person may go by the screen, where Green's board is upside down.
Choice facing_choice(Move move, Side bottom) {
  constexpr std::array kOnScreen = {"up", "right", "down", "left"};
  if (!move.facing()) return {};
  const std::string name(cli::facing_name(*move.facing()));
  const std::string arrow(cli::piece_symbol(move.piece(), bottom));
  const std::size_t turns = static_cast<std::size_t>(*move.facing()) + (bottom == Side::first ? 0 : 2);
  return {fmt::format("{} ({})", name.front(), arrow),
          {name.substr(0, 1), name, arrow, kOnScreen[turns % kOnScreen.size()]}};
}

/// The reader of whole moves would only say that a square is not one.
void refuse_lone_square(const Position& position, const std::string& typed) {
  for (const rushi::Square square : rushi::Squares(rushi::kBoard)) {
    if (square_text(square) != typed) continue;
    const char* cause =
        position.owner_at(square) ? "that square is not empty" : "none of your pieces points at it";
    const bool swappable =
        position.army(position.side).unlocked() & bit(square) && position.may_swap(position.side);
    throw InputError(fmt::format("you cannot place on {}: {}{}", typed, cause,
                                 swappable ? "; to exchange the piece there, type swap " + typed : ""));
  }
}

}  // namespace

std::string rules_text(const History<Rushi>& /*game*/) {
  return fmt::format(
      "Bring six pieces to the far row, where they are locked (■). A cross (+) points at its four straight "
      "neighbours, an X (×) at the four diagonal ones, and an arrow at one. Put the piece in your hand on an "
      "empty square that you point at, and take up a piece that points there. Or swap it with one of yours, "
      "but not twice in a row. From move {} on, a piece on your own back row loses the game.",
      rushi::kDeadline);
}

std::string typing_text(const History<Rushi>& /*game*/) {
  return "B is Blue and g is Green; ( ) marks the last move. Type the square for the piece in your hand, as "
         "in "
         "b2, or a swap, as in swap c1. To answer all questions at once, b1-b2e places on b2, facing east, "
         "and "
         "takes up b1.";
}

std::string last_move_text(const History<Rushi>& game, Side bottom) {
  const Position& before = game.positions()[game.moves().size() - 1];
  const Move move = game.moves().back();
  if (move.kind() == Move::Kind::pass) return "";
  const std::string_view placed = cli::hand_name(before.hand(before.side));
  const std::string_view taken = cli::hand_name(game.position().hand(before.side));
  const std::string facing =
      move.facing() ? fmt::format(" ({})", cli::piece_symbol(move.piece(), bottom)) : "";
  if (move.kind() == Move::Kind::swap) {
    return fmt::format("  swaps the {}{} for the {} on {}\n", placed, facing, taken, square_text(move.to()));
  }
  return fmt::format("  {} the {}{} on {} and takes up the {} from {}\n",
                     move.piece() == rushi::Piece::locked ? "locks" : "puts", placed, facing,
                     square_text(move.to()), taken, square_text(move.from()));
}

std::string moves_text(const History<Rushi>& game, std::string_view square) {
  std::vector<std::string> moves;
  for (const Move move : Rushi::legal_moves(game.position())) {
    if (square.empty() || square_text(move.from()) == square || square_text(move.to()) == square) {
      moves.push_back(Rushi::move_text(game.position(), move));
    }
  }
  std::ranges::sort(moves);
  return cli::columns_text(moves);
}

std::string complete_move(const History<Rushi>& game, const std::string& typed, Console& console,
                          Side bottom) {
  const Position& position = game.position();
  const std::string part = compact(typed);
  std::vector<Move> moves = Rushi::legal_moves(position);
  std::erase_if(moves, [&](Move move) { return !describes(part, move); });
  if (moves.empty()) {
    refuse_lone_square(position, part);
    return typed;
  }
  narrow(moves, "Which piece do you take up?", console, [&](Move move) {
    const std::string square = square_text(move.from());
    return Choice{fmt::format("{} ({})", square, cli::piece_symbol(position.piece_at(move.from()), bottom)),
                  {square}};
  });
  narrow(moves, "Which way does the arrow face?", console,
         [&](Move move) { return facing_choice(move, bottom); });
  return Rushi::move_text(position, moves.front());
}

}  // namespace ringside::play
