#pragma once

#include <functional>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "engine/game_state.hpp"
#include "tools/cli/command.hpp"

namespace ringside::cli {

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

/// The position, or null after a goal.
nlohmann::ordered_json position_json(const GameState& state);

/// "1-0", "0-1" or "1/2-1/2", or null while the game goes on.
nlohmann::ordered_json result_json(const GameState& state);

}  // namespace ringside::cli
