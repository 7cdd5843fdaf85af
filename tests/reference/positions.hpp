#pragma once

#include "engine/games.hpp"

// Seeded positions for property tests. All are unfinished and past the set-ups.
namespace ringside::reference {

enum class Layout : std::uint8_t {
  scattered,  ///< anywhere on the board
  crowded,    ///< within a small rectangle, where chains are long and lines run out
  walled_in,  ///< one side's nearest rings are stuck, or nearly so
  played      ///< from a game of random moves that do not lose at once
};
inline constexpr std::array kLayouts = {Layout::scattered, Layout::crowded, Layout::walled_in,
                                        Layout::played};

gyges::Position random_gyges_position(Random& random, Layout layout, Variant variant = {});

/// Often close to an end: few pieces unlocked, or the count near the deadline.
rushi::Position random_rushi_position(Random& random);

/// A position of any game, under any variant. A game with no generator of its own gets one from random play.
template <Game G>
typename G::Position random_position(Random& random) {
  if constexpr (std::same_as<G, gyges::Gyges>) {
    const Layout layout = random.pick(kLayouts);
    return random_gyges_position(random, layout, {.allow_null_moves = random.chance(0.5)});
  } else if constexpr (std::same_as<G, rushi::Rushi>) {
    return random_rushi_position(random);
  } else {
    auto position = G::start({});
    while (G::in_setup(position) || random.chance(0.95)) {
      const auto next = G::play(position, G::random_move(position, random));
      if (!G::ending(next)) position = next;
    }
    return position;
  }
}

}  // namespace ringside::reference
