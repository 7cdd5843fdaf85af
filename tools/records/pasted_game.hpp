#pragma once

#include <cstddef>
#include <cstdint>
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
  std::optional<std::uint64_t> id;      ///< which game of a game file; by default the first
};

/// Reads one game from UTF-8 text: a game file, a saved game, or a move list as people paste it. The moves
/// of the record are legal and written our way. Throws `InputError`, which for an illegal move names its
/// line, its number and the rule it breaks.
GameRecord read_pasted_game(std::string_view text, const GameHints& hints = {});

/// The same from a file, or from standard input for "-". A game file may be of any size.
GameRecord read_game_file(const std::string& path, const GameHints& hints = {});

}  // namespace ringside
