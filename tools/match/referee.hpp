#pragma once

#include <array>
#include <optional>

#include "search/players/play_out.hpp"
#include "tools/match/players/player.hpp"

namespace ringside {

inline constexpr std::size_t kLongestMatchGame = 10'000;

struct Seat {
  Player& player;
  std::optional<Clock> clock;
};

struct GameConditions {
  std::uint64_t seed = 0;
  /// The game is drawn when it has this many moves. By default that is `kDefaultMaxPlies`, and then play
  /// goes on while a side has a proved win.
  std::optional<std::size_t> max_plies;
  StopToken cancelled;
  std::size_t exploring_plies = 0;  ///< how many of the players' first moves are chosen with some `Variety`
};

/// Whether a game at its cap should go on: by the notes of its last two moves, or else by a short solve.
bool win_is_proved(const GameState& state, const std::vector<std::optional<MoveNote>>& notes);

/// Plays on from `state` to the end, with fresh tables, and records the moves and the ending. The first
/// seat plays the first side. A game that was cancelled gives nothing, as its last move was rushed.
std::optional<GameRecord> play_game(GameState state, std::array<Seat, 2> seats,
                                    const GameConditions& conditions);

}  // namespace ringside
