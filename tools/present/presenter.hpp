#pragma once

#include <array>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "engine/game_state.hpp"
#include "tools/support/json.hpp"

// Squares and pieces go by their names in docs/api.md: "c3", "goal-first" or "hand-second"; "2" or "first-x".
namespace ringside {

using PieceMap = std::map<std::string, std::string>;  ///< from square to piece
using SquareRoute = std::vector<std::vector<std::string>>;

/// What there is to see of a position.
struct Scene {
  int rows = 0;
  int files = 0;
  PieceMap pieces;
  std::array<std::string, 2> captions;  ///< written at each side's end of the board
  bool has_goals = false;               ///< at those ends
  std::string note;                     ///< a few words, such as the count of moves
  std::vector<std::string> warnings;
  Json fields = Json::object();  ///< what else a frame of the API has in this game
};

/// Whatever a move does not have is empty.
struct MoveSquares {
  std::string from, to;
  std::string piece;  ///< what then stands on `to`
  std::string drop;   ///< where the piece that stood there goes
  SquareRoute route;  ///< the squares of each series, if the move takes a path
  PieceMap rings;     ///< of a set-up
};

/// One answer to a question, and the ways of typing it.
struct Choice {
  std::string label;
  std::vector<std::string> words;  ///< in lower case; Tab offers the first
};

/// Gives the index of the person's answer.
using AskChoice = std::function<std::size_t(std::string_view question, const std::vector<Choice>& choices)>;

/// A move that was worse than another. Both lines begin in `before`.
struct Fault {
  const GameState& before;
  const std::vector<std::string>& line;  ///< the move, and the best play after it
  const std::vector<std::string>& better;
  bool loses;  ///< it is proved
};

/// A fact about a fault, in a player's words.
struct Cause {
  std::string kind;
  std::string text;
  std::vector<std::string> line;  ///< shows it, from the position before the move
  std::size_t ply = 1;            ///< which move of the line it is about, if the line begins with the fault
};

/// How one game is shown and spoken of. A game's `tools/present/NAME/presenter.hpp` declares, in the game's
/// namespace, `const Presenter& presenter_of(TheGame)`. The reader sits on the `bottom` side.
class Presenter {
 public:
  virtual ~Presenter() = default;

  virtual Scene scene(const GameState& state) const = 0;
  virtual MoveSquares last_move(const GameState& state) const = 0;

  /// The rules in a few sentences.
  virtual std::string rules() const = 0;

  /// How to read the board and type the next move.
  virtual std::string typing_help(const GameState& state) const;

  /// A piece on a terminal, or an empty square for no piece. All are equally wide.
  virtual std::string symbol(const std::string& piece, Side bottom) const;

  /// A piece as SVG, round the origin of a square 40 wide.
  virtual std::string piece_svg(const std::string& piece) const;

  /// The squares of the pieces that may move, in a game where they need a mark.
  virtual std::set<std::string> movable(const GameState& /*state*/) const { return {}; }

  /// See `last_move_text`.
  virtual std::string last_move_words(const GameState& /*state*/, Side /*bottom*/) const { return ""; }

  /// What only this game can say of a fault.
  virtual std::vector<Cause> causes(const Fault& /*fault*/) const { return {}; }

  /// The legal moves from or to `square`, or all if that is empty, as whole lines.
  virtual std::string list_moves(const GameState& state, std::string_view square) const;

  /// If `typed` is part of a move, asks for the rest and returns the whole. Anything else comes back as it
  /// is.
  virtual std::string complete_move(const GameState& /*state*/, const std::string& typed,
                                    const AskChoice& /*ask*/, Side /*bottom*/) const {
    return typed;
  }
};

const Presenter& presenter(const GameState& state);

/// Of a move in any notation. Throws `InputError` if it is not legal.
MoveSquares move_squares(GameState state, std::string_view move);

/// Each legal move with its squares.
std::vector<std::pair<std::string, MoveSquares>> legal_move_squares(GameState state);

/// "first" or "second".
inline std::string side_text(Side side) { return side == Side::first ? "first" : "second"; }

/// Rows count from 1 and files from 0.
inline std::string square_name(int row, int file) {
  return static_cast<char>('a' + file) + std::to_string(row);
}

}  // namespace ringside
