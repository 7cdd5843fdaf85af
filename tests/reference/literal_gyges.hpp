#pragma once

#include <array>
#include <vector>

#include "engine/gyges/gyges.hpp"
#include "engine/gyges/position.hpp"

// Gygès as the rule sheet says it, one step at a time on a plain grid. It shares no logic with the engine.
namespace ringside::reference {

/// Cell 6 * (row - 1) + file holds a ring's size, or 0.
struct LiteralGyges {
  static constexpr int kGoal = 36;
  static constexpr int kNoDrop = -1;

  struct Move {
    int from;
    int to;
    int drop = kNoDrop;
    int series = 1;  ///< the fewest that it needs
  };

  std::array<int, 36> cells{};
  bool south_to_move = true;
  bool allow_null_moves = false;

  /// The position must be in play.
  explicit LiteralGyges(const gyges::Position& position);

  std::vector<Move> moves() const;
  bool can_enter_goal() const;

  /// The move must not enter the goal.
  LiteralGyges after(const Move& move) const;
  LiteralGyges with_other_side_to_move() const;

  /// The same move in the engine's terms.
  gyges::Move translate(const Move& move) const;

  friend bool operator==(const LiteralGyges&, const LiteralGyges&) = default;
};

}  // namespace ringside::reference
