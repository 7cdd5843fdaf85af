#pragma once

#include <string>
#include <string_view>

#include "tools/record/game_record.hpp"

namespace ringside::play {

/// A game file that holds this one game.
std::string game_file_text(const GameRecord& record);

/// Writes the game to a new file in `io::state_folder()`, and returns its path.
std::string save_under_new_name(const GameRecord& record);

/// The path of the game that was saved there last. Throws `InputError` if there is none.
std::string latest_saved_game();

/// A path as people type it where no shell reads it first: perhaps in quotes, or beginning with `~/`.
std::string typed_path(std::string_view text);

}  // namespace ringside::play
