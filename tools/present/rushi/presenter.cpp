#include "tools/present/rushi/presenter.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/error.hpp"
#include "engine/text.hpp"
#include "tools/present/words.hpp"
#include "tools/support/text.hpp"

namespace ringside::rushi {
namespace {

// In the order of `Piece` and of `Hand`.
constexpr std::array<std::string_view, 8> kPieceNames = {"",      "cross", "x",     "locked",
                                                         "north", "east",  "south", "west"};
constexpr std::array<std::string_view, 3> kHandNames = {"arrow", "cross", "X"};

std::string_view name_of(Piece piece) { return kPieceNames[static_cast<int>(piece)]; }
std::string_view name_of(Hand hand) { return kHandNames[static_cast<int>(hand)]; }
Style style_of(Side side) { return side == Side::first ? Style::blue : Style::green; }

/// "first-cross".
std::string owned(Side owner, std::string_view kind) { return side_text(owner) + '-' + lower_case(kind); }

/// The reverse. An arrow in hand faces forward.
std::pair<Side, Piece> owner_and_piece(std::string_view name) {
  const Side owner = name.starts_with("first") ? Side::first : Side::second;
  const auto kind = std::ranges::find(kPieceNames, name.substr(name.find('-') + 1));
  if (kind == kPieceNames.end()) return {owner, owner == Side::first ? Piece::north : Piece::south};
  return {owner, static_cast<Piece>(kind - kPieceNames.begin())};
}

/// Quarter turns from the top of the screen, where Green's board is upside down.
int turns_on_screen(Piece piece, Side bottom) {
  return (static_cast<int>(facing_of(piece)) + (bottom == Side::first ? 0 : 2)) % 4;
}

std::string piece_symbol(Piece piece, Side bottom) {
  constexpr std::array kArrows = {"↑", "→", "↓", "←"};
  constexpr std::array kOthers = {"·", "+", "×", "■"};
  return is_arrow(piece) ? kArrows[turns_on_screen(piece, bottom)] : kOthers[static_cast<int>(piece)];
}

/// `count` arrows from the middle of a piece, evenly spaced clockwise from `degrees`.
std::string spokes(int degrees, int count) {
  const std::string_view shape = count == 1 ? "M0 10V-10M-6-4L0-10 6-4" : "M0 0V-12M-3-9L0-12 3-9";
  std::string svg;
  for (int spoke = 0; spoke < count; ++spoke) {
    svg += fmt::format(R"svg(<path class="spoke" d="{}" transform="rotate({})"/>)svg", shape,
                       degrees + spoke * 360 / count);
  }
  return svg;
}

/// Whether `typed` is the move, less perhaps its facing or the piece to take up.
bool describes(const std::string& typed, Move move) {
  if (move.kind() == Move::Kind::pass) return false;
  const bool swaps = move.kind() == Move::Kind::swap;
  if (swaps && typed == "swap") return true;
  std::string_view rest = typed;
  if (!take_prefix(rest, swaps ? "swap" : square_text(move.from())) && swaps) return false;
  if (!take_prefix(rest, square_text(move.to()))) return false;
  return rest.empty() || (move.facing() && name_of(move.piece()).starts_with(rest));
}

/// Keeps the moves that agree with the person's answer to one question.
void narrow(std::vector<Move>& moves, std::string_view question, const AskChoice& ask,
            const auto& choice_of) {
  std::vector<Choice> choices;
  for (const Move move : moves) {
    Choice choice = choice_of(move);
    if (std::ranges::count(choices, choice.label, &Choice::label) == 0) choices.push_back(std::move(choice));
  }
  const std::string chosen = choices[ask(question, choices)].label;
  std::erase_if(moves, [&](Move move) { return choice_of(move).label != chosen; });
}

/// Besides the compass, the person may go by the screen.
Choice facing_choice(Move move, Side bottom) {
  constexpr std::array kOnScreen = {"up", "right", "down", "left"};
  if (!move.facing()) return {};
  const std::string name(name_of(move.piece()));
  const std::string symbol = piece_symbol(move.piece(), bottom);
  return {fmt::format("{} ({})", name.front(), symbol),
          {name.substr(0, 1), name, symbol, kOnScreen[turns_on_screen(move.piece(), bottom)]}};
}

/// The reader of whole moves would only say that a square is not one.
void refuse_lone_square(const Position& position, const std::string& typed) {
  for (const Square square : Squares(kBoard)) {
    if (square_text(square) != typed) continue;
    const char* cause =
        position.owner_at(square) ? "that square is not empty" : "none of your pieces points at it";
    const bool swappable =
        position.army(position.side).unlocked() & bit(square) && position.may_swap(position.side);
    throw InputError(fmt::format("you cannot place on {}: {}{}", typed, cause,
                                 swappable ? "; to exchange the piece there, type swap " + typed : ""));
  }
}

class RushiPresenter : public Presenter {
 public:
  Scene scene(const GameState& state) const override {
    const Position& position = state.history<Rushi>().position();
    Scene scene{.rows = kRows, .files = kFiles, .note = fmt::format("Moves played: {}", position.count)};
    Json& fields = scene.fields;
    fields = {{"count", position.count},
              {"deadline", kDeadline},
              {"warned", Json::array()},
              {"swap_bans", Json::array()}};
    for (const Side side : {Side::first, Side::second}) {
      for (const Square square : Squares(position.army(side).occupied())) {
        scene.pieces[square_text(square)] = owned(side, name_of(position.piece_at(square)));
      }
      const std::string_view hand = name_of(position.hand(side));
      scene.pieces["hand-" + side_text(side)] = owned(side, hand);
      scene.captions[static_cast<int>(side)] =
          paint(fmt::format("{}: {} in hand{}", state.side_name(side), hand,
                            position.may_swap(side) ? "" : ", no swap"),
                style_of(side));
      for (const Square square : Squares(far_row(side)))
        fields["locks"][side_text(side)].push_back(square_text(square));
      if (!position.may_swap(side)) fields["swap_bans"].push_back(side_text(side));
      if (!position.warned(side)) continue;
      fields["warned"].push_back(side_text(side));
      if (state.ending()) continue;
      scene.warnings.push_back(
          fmt::format("Warning: {} loses if it has a piece on its back row after move {}.",
                      state.side_name(side), kDeadline));
    }
    return scene;
  }

  MoveSquares last_move(const GameState& state) const override {
    const Move move = state.history<Rushi>().moves().back();
    if (move.kind() == Move::Kind::pass) return {};
    return {square_text(move.from()), square_text(move.to()),
            owned(other(state.side_to_move()), name_of(move.piece()))};
  }

  /// The owner's letter is for readers without colour.
  std::string symbol(const std::string& name, Side bottom) const override {
    if (name.empty()) return paint("·", Style::dim) + ' ';
    const auto [owner, piece] = owner_and_piece(name);
    return paint((owner == Side::first ? 'B' : 'g') + piece_symbol(piece, bottom), style_of(owner));
  }

  /// Blue's pieces are round and Green's square, so that colour is not the only difference.
  std::string piece_svg(const std::string& name) const override {
    const auto [owner, piece] = owner_and_piece(name);
    const std::string body =
        owner == Side::first ? R"(<circle class="blue" r="16"/>)"
                             : R"(<rect class="green" x="-15.5" y="-15.5" width="31" height="31" rx="5"/>)";
    if (piece == Piece::locked) return body + R"(<circle class="spoke" r="4"/>)";
    if (is_arrow(piece)) return body + spokes(90 * turns_on_screen(piece, Side::first), 1);
    return body + spokes(piece == Piece::x ? 45 : 0, 4);
  }

  std::vector<Cause> causes(const Fault& fault) const override { return causes_of(fault); }

  std::string rules() const override {
    return fmt::format(
        "Bring six pieces to the far row, where they are locked (■). A cross (+) points at its four straight "
        "neighbours, an X (×) at the four diagonal ones, and an arrow at one. Put the piece in your hand on "
        "an "
        "empty square that you point at, and take up a piece that points there. Or swap it with one of "
        "yours, "
        "but not twice in a row. From move {} on, a piece on your own back row loses the game.",
        kDeadline);
  }

  std::string typing_help(const GameState& /*state*/) const override {
    return "B is Blue and g is Green; ( ) marks the last move. Type the square for the piece in your hand, "
           "as in b2, or a swap, as in swap c1. To answer all questions at once, b1-b2e places on b2, facing "
           "east, and takes up b1.";
  }

  std::string last_move_words(const GameState& state, Side bottom) const override {
    const History<Rushi>& game = state.history<Rushi>();
    const Position& before = game.positions()[game.moves().size() - 1];
    const Move move = game.moves().back();
    if (move.kind() == Move::Kind::pass) return "";
    const std::string_view placed = name_of(before.hand(before.side));
    const std::string_view taken = name_of(game.position().hand(before.side));
    const std::string facing = move.facing() ? fmt::format(" ({})", piece_symbol(move.piece(), bottom)) : "";
    if (move.kind() == Move::Kind::swap) {
      return fmt::format("  swaps the {}{} for the {} on {}\n", placed, facing, taken,
                         square_text(move.to()));
    }
    return fmt::format("  {} the {}{} on {} and takes up the {} from {}\n",
                       move.piece() == Piece::locked ? "locks" : "puts", placed, facing,
                       square_text(move.to()), taken, square_text(move.from()));
  }

  std::string complete_move(const GameState& state, const std::string& typed, const AskChoice& ask,
                            Side bottom) const override {
    const Position& position = state.history<Rushi>().position();
    const std::string part = without_separators(typed);
    std::vector<Move> moves = Rushi::legal_moves(position);
    std::erase_if(moves, [&](Move move) { return !describes(part, move); });
    if (moves.empty()) {
      refuse_lone_square(position, part);
      return typed;
    }
    narrow(moves, "Which piece do you take up?", ask, [&](Move move) {
      const std::string square = square_text(move.from());
      return Choice{fmt::format("{} ({})", square, piece_symbol(position.piece_at(move.from()), bottom)),
                    {square}};
    });
    narrow(moves, "Which way does the arrow face?", ask,
           [&](Move move) { return facing_choice(move, bottom); });
    return Rushi::move_text(position, moves.front());
  }
};

}  // namespace

const Presenter& presenter_of(Rushi /*game*/) {
  static const RushiPresenter kPresenter;
  return kPresenter;
}

}  // namespace ringside::rushi
