#pragma once

#include <optional>

#include "engine/gyges/board.hpp"

// Exact answers about where rings can go. Each starts from a flood, which is quick but forgets which lines
// a move has used, and walks real chains of series only where the flood leaves doubt.
namespace ringside::gyges {

/// What a chain of series depends on. It stays playable on any board that has these rings, has the passed
/// squares empty, and lets the ring on `origin` move.
struct Chain {
  Board rings;      ///< the ring that moves and those it bounces on
  Bitboard passed;  ///< the squares it passes over, except `origin`
  Square origin;
};

/// Every square where a series of the ring on `from` can end, after any number of bounces: empty squares,
/// other rings, squares of the goal, and `from` itself if the ring can come back. `flooded` is the ring's
/// flood.
Bitboard landings(const Board& board, Square from, Bitboard flooded);

/// The rings of the nearest row in which a ring can jump a series.
Bitboard playing_rings(const Board& board);

/// A chain into the goal for the side that attacks upwards, if there is one.
std::optional<Chain> winning_chain(const Board& board);

/// The squares where one more ring would leave all the `origins` stuck: every square if they are already.
Bitboard sticking_squares(const Board& board, Bitboard origins);

}  // namespace ringside::gyges
