#pragma once

#include <string>
#include <string_view>

#include "engine/game_state.hpp"
#include "search/core/score.hpp"

// Boards, moves and scores as the Universal Gygès Interface writes them. Its engine always plays South, so
// when North is to move the board is turned half round. The states here are Gygès after the set-ups.
namespace ringside::ugi {

/// An engine that lists this option also knows game history, set-ups, clocks and every game.
inline constexpr std::string_view kExtensionsOption = "extensions";

/// How such an engine begins the line with which it refuses a command.
inline constexpr std::string_view kErrorPrefix = "info string error:";

/// The 38 digits of `setpos data`.
std::string board_digits(const GameState& state);

/// Turns `5|16` from the engine's side of the board into the same notation for the board as it is written.
/// Throws `InputError` for anything but two or three square numbers.
std::string move_from_engine(std::string_view move, Side mover);

/// A legal move in `5|16` notation, on the board as it is written.
std::string numbered_move(const GameState& state, std::string_view move);

/// A win is 100,000,000 less its distance, and an estimate is in steps of 1/2560 of the log-odds.
long score_number(Score score);

/// The reverse. Engines count distances in different ways, so unless `exact` a win is only a high estimate.
Score score_from_number(double number, bool exact);

}  // namespace ringside::ugi
