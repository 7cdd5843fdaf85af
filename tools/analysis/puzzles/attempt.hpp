#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/game_state.hpp"
#include "search/core/limits.hpp"

// The opponent of a person who is solving a puzzle. In both functions `state` is the puzzle's start with the
// moves made so far, the person is to move, and `plies` is what is left of the puzzle's plies.
namespace ringside {

struct Attempt {
  enum class Outcome : std::uint8_t {
    solved,   ///< the game is won, by the move or after the `defence`
    correct,  ///< the move keeps the win in time; play it and the `defence`, and go on with `plies_left`
    wrong,    ///< the move does not force a win in time
    unknown   ///< a limit came first
  };

  Outcome outcome = Outcome::unknown;
  std::string move;  ///< as we write it

  /// After a right move the reply that holds out longest, and after a wrong one a reply that escapes.
  /// None if the move ends the game.
  std::optional<std::string> defence;
  int plies_left = 0;
};

/// Judges a move in any notation. Throws `InputError` if it is illegal.
Attempt judge_attempt(const GameState& state, std::string_view move, int plies, const Limits& limits = {});

/// A move that wins fastest, or nothing if none wins in time or a limit came first.
std::optional<std::string> puzzle_hint(const GameState& state, int plies, const Limits& limits = {});

}  // namespace ringside
