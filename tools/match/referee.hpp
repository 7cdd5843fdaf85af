#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>

#include "tools/player/player.hpp"
#include "tools/record/game_record.hpp"

namespace ringside {

inline constexpr int kDefaultMaxPlies = 300;

struct Seat {
  Player& player;
  std::optional<Clock> clock;
};

struct GameConditions {
  std::uint64_t seed = 0;
  int max_plies = kDefaultMaxPlies;  ///< the game is drawn when it has this many moves
  std::function<bool()> cancelled;
  std::size_t exploring_plies = 0;  ///< how many of the players' first moves are chosen with `Turn::explore`
};

/// Plays on from `state` to the end, with fresh tables, and records the moves and the ending. The first
/// seat plays the first side. A game that was cancelled gives nothing, as its last move was rushed.
std::optional<GameRecord> play_game(GameState state, std::array<Seat, 2> seats,
                                    const GameConditions& conditions);

}  // namespace ringside
