#pragma once

#include "engine/game.hpp"

// Minimax with no table, no ordering and none of a game's short cuts. It ignores repetition.
namespace ringside::reference {

template <Game G>
bool loses_within(const typename G::Position& position, int plies);

/// Whether the side to move has won, or can force a win in at most so many plies.
template <Game G>
bool wins_within(const typename G::Position& position, int plies) {
  if (const auto ending = G::ending(position)) return ending->result == win_for(G::side_to_move(position));
  if (plies == 0) return false;
  for (const auto move : G::legal_moves(position)) {
    if (loses_within<G>(G::play(position, move), plies - 1)) return true;
  }
  return false;
}

/// Whether the side to move has lost, or cannot avoid losing in at most so many plies.
template <Game G>
bool loses_within(const typename G::Position& position, int plies) {
  if (const auto ending = G::ending(position))
    return ending->result == win_for(other(G::side_to_move(position)));
  if (plies == 0) return false;
  for (const auto move : G::legal_moves(position)) {
    if (!wins_within<G>(G::play(position, move), plies - 1)) return false;
  }
  return true;
}

/// N if the side to move wins in exactly N plies, -N if it loses in N, and 0 if neither within `max_plies`.
/// The position must be unfinished.
template <Game G>
int forced_result(const typename G::Position& position, int max_plies) {
  for (int plies = 1; plies <= max_plies; ++plies) {
    if (wins_within<G>(position, plies)) return plies;
    if (loses_within<G>(position, plies)) return -plies;
  }
  return 0;
}

}  // namespace ringside::reference
