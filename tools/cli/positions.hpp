#pragma once

#include <functional>

#include "tools/cli/flags.hpp"

namespace ringside {

/// `game_flags()` with `--position` and `--moves`.
Flags position_flags();

/// `--input`.
Flags input_flag();

/// Splits at commas or line ends if there are any, else at spaces.
std::vector<std::string> split_moves(std::string_view text);

/// The game that `position_flags()` describe. Throws `InputError`.
GameState read_state(const Arguments& arguments);

/// Calls `answer` for `read_state`, or for each position of `--input` in turn; it prints its own answer.
/// If a line is bad, or `answer` throws `InputError` for it, the error takes its place and the rest go on.
/// Ctrl-C ends the loop. Returns the exit status.
int for_each_position(const Arguments& arguments, const std::function<void(const GameState&)>& answer);

/// A searcher or a solver that is kept for as long as the positions are of one game.
template <class Tool>
class ForLatestGame {
 public:
  Tool& get(std::string_view game, auto&& make) {
    if (!tool_ || game_ != game) {
      tool_.reset();  // the old table goes first, to stay within --hash
      tool_ = make();
      game_ = game;
    }
    return *tool_;
  }

 private:
  std::string_view game_;
  std::unique_ptr<Tool> tool_;
};

/// The board, the position and whose turn it is, as whole lines.
std::string position_header(const GameState& state);

}  // namespace ringside
