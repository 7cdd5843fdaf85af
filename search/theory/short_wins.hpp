#pragma once

#include <optional>

#include "search/core/budget.hpp"
#include "search/theory/setups.hpp"
#include "search/tree/evaluator.hpp"

// Exact searches of up to five plies, for the start of a game, where no position can have occurred before.
// Nearly all set-ups hold out that long, so these are built to show quickly that there is *no* win.
namespace ringside::theory {

/// What is proved for the side to move, and the move that wins if one does.
struct Proved {
  Score score;
  Move move = kNoMove;
};

/// The exact result if it is at most three plies away.
std::optional<Proved> solve_three_plies(const Position& position);

/// One thread's search for wins within five plies. A whole three-ply search counts as one node.
class FivePlySearch {
 public:
  /// The network orders the defences, and never decides a result.
  FivePlySearch(const Network* network, Budget& budget) : evaluator_(network), counter_(budget) {}

  /// The fastest win for the side to move, if it has one within five plies.
  std::optional<Proved> win(const Position& position);

  /// Whether the side to move, which must have no winning move, can avoid losing within four plies.
  bool can_hold(const Position& position);

  /// If true, the last failure means nothing.
  bool stopped() const { return counter_.stopped(); }

 private:
  bool holds_after(const Position& position, Move defence);

  Evaluator<Gyges> evaluator_;
  NodeCounter counter_;
  Move last_defence_ = kNoMove;
};

}  // namespace ringside::theory
