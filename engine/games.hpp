#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/error.hpp"
#include "engine/gyges/gyges.hpp"
#include "engine/history.hpp"
#include "engine/rushi/rushi.hpp"
#include "engine/text.hpp"

namespace ringside {

template <Game First, Game... Rest>
struct GameList {
  using AnyHistory = std::variant<History<First>, History<Rest>...>;

  static std::vector<std::string> names() { return {std::string(First::kName), std::string(Rest::kName)...}; }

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

/// Every game. The first is the default.
using Games = GameList<gyges::Gyges, rushi::Rushi>;

/// The `kName` of the game that a user means by `text`. Throws `InputError`.
std::string_view parse_game_name(std::string_view text);

/// Turns a game's name into its type: `with_game(name, []<Game G>() { ... })`. Throws `InputError`.
decltype(auto) with_game(std::string_view name, auto&& action) {
  return Games::select(parse_game_name(name), action);
}

}  // namespace ringside
