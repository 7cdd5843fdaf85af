#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "search/players/searcher.hpp"
#include "search/solver/solver.hpp"
#include "search/theory/short_wins.hpp"

namespace ringside::theory {

/// Thrown by a `SetupEvaluator` that is cancelled, so that half-done work is never mistaken for a result.
struct Cancelled {};

/// A score for the side to move, and its best move.
struct Opinion {
  Score score;
  Move move = kNoMove;
};

GameState game_from(const Position& position);

/// One thread's means of judging positions after the set-ups. Each answer depends on its arguments alone.
class SetupEvaluator {
 public:
  SetupEvaluator(std::shared_ptr<const Network> network, std::size_t hash_mib,
                 std::function<bool()> cancelled);

  const Network* network() const { return network_.get(); }
  const std::shared_ptr<const Network>& shared_network() const { return network_; }

  /// Throws `Cancelled` if it is.
  void check() const;

  /// The fastest win within five plies for the side to move.
  std::optional<Proved> five_ply_win(const Position& position) const;

  /// Whether the side to move can avoid losing within four plies.
  bool holds_four_plies(const Position& position) const;

  /// The exact result if it is at most so many plies away.
  std::optional<Proved> solve_exactly(const Position& position, int plies);

  Solution solve(const Position& position, SolveRequest request);
  SearchReport search(const Position& position, SearchRequest request);
  Opinion opinion(const Position& position, std::uint64_t nodes, std::optional<int> depth = {});

  /// A game of the search against itself, ended by the first proof. So that games differ, the nodes of a
  /// move vary around `move_nodes`, and the first moves are picked by chance from those of about equal worth.
  Result play_game(const Position& start, std::uint64_t move_nodes, Random& random);

 private:
  std::shared_ptr<const Network> network_;
  std::function<bool()> cancelled_;
  std::unique_ptr<Searcher> searcher_;
  std::unique_ptr<Solver> solver_;
};

}  // namespace ringside::theory
