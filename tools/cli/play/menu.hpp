#pragma once

#include "tools/cli/play/console.hpp"

namespace ringside {

/// Something that the person may type in place of a move. It may throw `InputError`, which is explained.
struct Action {
  std::string name;
  std::string operand;  ///< as help shows it: "[FILE]", "N" or nothing
  std::string help;     ///< empty for another name of an action
  std::function<void(const std::string& operand)> run;
};

/// Takes moves and commands from a person who looks at one board. It adds `help`, `moves` and `board`.
class Menu {
 public:
  /// The menu follows `state` and `bottom` as they change.
  Menu(Console& console, const GameState& state, const Side& bottom, std::vector<Action> actions);
  Menu(const Menu&) = delete;
  Menu& operator=(const Menu&) = delete;

  /// Reads one line. Returns a legal move, or nothing once it has carried out a command or explained a
  /// mistake. Throws `EndOfInput`.
  std::optional<std::string> ask(const std::string& prompt);

  /// With the way to type a move, the first time that it applies.
  void show_board(bool game_goes_on = true);

  /// Says who made the last move, and spells it out.
  void announce_last_move() const;

 private:
  std::optional<std::string> obey(const std::string& line);
  Completions completions() const;
  void show_help() const;
  void show_moves(const std::string& square) const;
  void show_game();

  Console& console_;
  const GameState& state_;
  const Side& bottom_;
  std::vector<Action> actions_;
  std::string explained_;
};

}  // namespace ringside
