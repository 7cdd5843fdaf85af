#include "engine/error.hpp"
#include "engine/rushi/rushi.hpp"
#include "engine/text.hpp"

namespace ringside::rushi {
namespace {

constexpr std::array<std::string_view, 4> kFacingNames = {"north", "east", "south", "west"};

/// A move as it is written, before the rules have been asked.
struct Written {
  Move::Kind kind = Move::Kind::pass;
  Square from{};
  Square to{};
  std::optional<Facing> facing;
};

[[noreturn]] void refuse_form() {
  throw InputError("write a move as b1-b2, b1-b2e, swap-c1, swap-c1n or pass");
}

void skip_separators(std::string_view& text) {
  while (take_prefix(text, " ") || take_prefix(text, "-") || take_prefix(text, ">") ||
         take_prefix(text, "→")) {
  }
}

Square take_square(std::string_view& text) {
  skip_separators(text);
  if (text.size() < 2 || text[0] < 'a' || text[0] > 'z' || text[1] < '0' || text[1] > '9') refuse_form();
  const int file = text[0] - 'a';
  const int row = text[1] - '0';
  if (file >= kFiles || row < 1 || row > kRows) {
    throw InputError(quote(text.substr(0, 2)) + " is off the board, which has files a to f and rows 1 to 5");
  }
  text.remove_prefix(2);
  return square_at(row, file);
}

Written read(std::string_view text) {
  if (text == "pass") return {};
  Written written;
  written.kind = take_prefix(text, "swap") ? Move::Kind::swap : Move::Kind::place;
  written.from = take_square(text);
  written.to = written.kind == Move::Kind::swap ? written.from : take_square(text);
  if (text.empty()) return written;
  skip_separators(text);
  for (const Facing facing : kFacings) {
    const std::string_view name = kFacingNames[static_cast<int>(facing)];
    if (text == name || text == name.substr(0, 1)) written.facing = facing;
  }
  if (!written.facing) refuse_form();
  return written;
}

void check_taken_up(const Position& position, Square square) {
  const auto owner = position.owner_at(square);
  if (!owner) throw InputError("there is no piece on " + square_text(square) + " to take up");
  if (*owner != position.side) {
    throw InputError("the piece on " + square_text(square) + " is " +
                     std::string(Rushi::kSideNames[static_cast<int>(*owner)]) +
                     "'s, and you may take up only your own");
  }
  if (position.piece_at(square) == Piece::locked) {
    throw InputError("the piece on " + square_text(square) + " is locked: it never moves or points again");
  }
}

Piece piece_put_down(const Position& position, const Written& written) {
  if (far_row(position.side) & bit(written.to)) {
    if (written.facing) throw InputError("a piece placed on the far row is locked, so it has no facing");
    return Piece::locked;
  }
  const Hand hand = position.hand(position.side);
  if (hand == Hand::arrow && !written.facing) {
    throw InputError("the arrow in hand needs a facing: add n, e, s or w");
  }
  if (hand != Hand::arrow && written.facing) {
    throw InputError(std::string("only an arrow has a facing, and the piece in hand is ") +
                     (hand == Hand::cross ? "a cross" : "an X"));
  }
  return put_down(hand, written.facing.value_or(Facing::north));
}

Move judge(const Position& position, const Written& written) {
  if (ending(position)) throw InputError("the game is over");
  if (written.kind == Move::Kind::pass) {
    if (position.may_swap(position.side) || position.targets(position.side)) {
      throw InputError("you may pass only when you have no other move, swaps included");
    }
    return Move::pass();
  }
  check_taken_up(position, written.from);
  if (written.kind == Move::Kind::swap) {
    if (!position.may_swap(position.side)) throw InputError("you may not swap on two of your turns in a row");
    return Move::swap(written.from, piece_put_down(position, written));
  }
  if (!(position.army(position.side).pointed_at(bit(written.from)) & bit(written.to))) {
    throw InputError("the piece on " + square_text(written.from) + " does not point at " +
                     square_text(written.to));
  }
  if (position.owner_at(written.to)) {
    throw InputError("a piece is placed on an empty square, and " + square_text(written.to) + " is occupied");
  }
  return Move::place(written.from, written.to, piece_put_down(position, written));
}

}  // namespace

Move Rushi::parse_move(const Position& position, std::string_view text) {
  try {
    return judge(position, read(trim(lower_case(plain_text(text)))));
  } catch (const InputError& error) {
    throw InputError(quote(trim(text)) + " is not a legal move: " + error.what());
  }
}

}  // namespace ringside::rushi
