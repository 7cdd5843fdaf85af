#pragma once

#include <memory>

#include "search/rushi/bit_matrix.hpp"
#include "search/rushi/side_graph.hpp"
#include "search/tree/traits.hpp"

namespace ringside::rushi {

/// The result of every position that can follow one after the deadline, by retrograde analysis. The contract
/// is that of `HasEndgames`.
class EndgameTable {
 public:
  static std::optional<EndgameCost> cost(const Position& position);
  static std::unique_ptr<EndgameTable> solve(const Position& position, Budget& budget);

  bool covers(const Position& position) const;
  std::optional<Score> score(const Position& position) const;
  std::size_t bytes() const;

 private:
  EndgameTable(const Position& position, NodeCounter& counter);

  void find_wins(Side winner, NodeCounter& counter);

  std::array<SideGraph, 2> graphs_;
  // With Blue to move, by its state and then Green's.
  std::vector<std::uint8_t> distances_;  ///< in plies; 0 if neither side wins
  BitMatrix blue_wins_{0, 0};
  bool complete_ = true;  ///< no distance is too long to store, so a 0 is a draw
};

}  // namespace ringside::rushi
