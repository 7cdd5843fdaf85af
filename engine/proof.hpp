#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace ringside {

/// A winning strategy, as a graph in which a position that is reached in several ways has one node.
///
/// Where the winner is to move, a node has exactly one branch. Where the loser is to move, it has a branch
/// for each position that a safe move (see `Game`) leads to; the other moves lose at once and are left out,
/// so a node without branches claims that no move is safe.
struct Proof {
  /// The `next` of a branch whose move ends the game.
  static constexpr std::uint32_t kEnd = UINT32_MAX;

  static constexpr std::size_t kMaxNodes = 4'000'000;

  struct Branch {
    std::string move;
    std::uint32_t next = kEnd;
  };
  using Node = std::vector<Branch>;

  bool mover_wins = true;   ///< whether the winner is the side to move at the root
  int plies = 0;            ///< the longest line, up to and including the last move of the game
  std::vector<Node> nodes;  ///< the first is the root
};

}  // namespace ringside
