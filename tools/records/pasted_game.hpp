#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "tools/records/game_record.hpp"

namespace ringside {

inline constexpr std::size_t kMaxMoveListBytes = std::size_t{1} << 20;
inline constexpr std::size_t kMaxMoveListPlies = 10'000;

/// The `detail` of a move list that ends with a draw which the rules do not give. Game files have no reason
/// of its own for that, so it is recorded as `max-plies`.
inline constexpr std::string_view kAgreedDraw = "drawn by agreement";

/// What the user said about a game besides its text. What is not given is worked out from the text.
struct GameHints {
  std::optional<std::string> game;
  std::optional<int> setup_rows;
  std::optional<bool> allow_null_moves;
  std::optional<std::string> position;  ///< where a move list starts
  std::optional<std::uint64_t> id;      ///< which game of several; by default the first
  /// Told of the games that are skipped.
  std::function<void(const std::string&)> warn = [](const std::string& /*warning*/) {};
};

/// Reads one game from any text that a `GameSource` reads. The moves of the record are legal and written our
/// way. Throws `InputError`, which for an illegal move names its line, its number and the rule it breaks.
GameRecord read_pasted_game(std::string_view text, const GameHints& hints = {});

/// The same from a file, or from standard input for "-".
GameRecord read_game_file(const std::string& path, const GameHints& hints = {});

/// The same from a list of moves alone.
GameRecord read_move_list(std::string_view text, const GameHints& hints);

/// Throws `InputError` if the rules give the game another result.
void check_stated_result(const GameState& state, Result stated);

}  // namespace ringside
