#pragma once

#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "engine/rushi/rushi.hpp"
#include "search/core/budget.hpp"

namespace ringside::rushi {

/// All that one side can become after the deadline if the other never stands in its way: its pieces, hand and
/// swap ban. A position is two such states that share no square.
class SideGraph {
 public:
  using Index = std::uint32_t;

  struct State {
    Bitboard occupied;
    Bitboard targets;  ///< the squares that it points at, but for its own
    Index after_pass;  ///< the state itself if it may swap, and so never passes
    std::size_t first_move;
    std::size_t moves;
  };

  /// No fewer than the states that the graph will have, and seldom many more.
  static std::uint64_t most_states(const Position& position, Side side);

  /// The graph is unfinished if the counter stops.
  SideGraph(const Position& position, Side side, NodeCounter& counter);

  std::size_t size() const { return states_.size(); }
  const State& operator[](std::size_t index) const { return states_[index]; }
  bool all_locked(std::size_t index) const { return states_[index].occupied == far_row(side_); }

  /// Where a place or a swap leads. A move to the side's own back row loses at once, and is left out.
  std::span<const Index> successors(std::size_t index) const {
    return std::span(successors_).subspan(states_[index].first_move, states_[index].moves);
  }

  std::optional<Index> find(const Position& position) const;

 private:
  /// The position with this side to move, and nothing of the other.
  Position alone(const Position& position) const;

  Side side_;
  std::vector<State> states_;
  std::vector<Index> successors_;
  std::unordered_map<std::uint64_t, Index> indices_;  ///< by the key of `alone`
};

}  // namespace ringside::rushi
