#pragma once

#include <string_view>

#include "engine/game_state.hpp"
#include "game_list/engine.hpp"

// From a game's name to its type. Only the few sources that include this depend on which games there are.
namespace ringside {

template <Game First, Game... Rest>
struct GameList {
  /// Calls `action.operator()<G>()` for every game.
  static void for_each(auto&& action) {
    action.template operator()<First>();
    (action.template operator()<Rest>(), ...);
  }

  /// Calls it for the game of that name, or for the last game if there is none.
  static decltype(auto) select(std::string_view name, auto&& action) {
    if constexpr (sizeof...(Rest) > 0) {
      if (name != First::kName) return GameList<Rest...>::select(name, action);
    }
    return action.template operator()<First>();
  }
};

/// The list is in the top `CMakeLists.txt`.
using Games = GameList<RINGSIDE_GAMES>;

/// `with_game(name, []<Game G>() { ... })`. Throws `InputError`.
decltype(auto) with_game(std::string_view name, auto&& action) {
  return Games::select(parse_game_name(name), action);
}

/// `with_history(state, []<Game G>(const History<G>& history) { ... })`.
decltype(auto) with_history(const GameState& state, auto&& action) {
  return Games::select(state.game(), [&]<Game G>() -> decltype(auto) { return action(state.history<G>()); });
}

}  // namespace ringside
