#pragma once

#include <optional>
#include <unordered_set>
#include <vector>

#include "search/solver/prover.hpp"
#include "search/solver/strategy.hpp"

// Questions about the single moves of the root.
namespace ringside {

/// See `Solver::winning_moves`. All moves are pursued by turns, so that a hard one hides no easy win.
template <Searchable G>
std::optional<std::vector<typename G::Move>> winning_moves(const GameTree<G>& tree, Prover<G>& prover,
                                                           int plies, std::size_t most) {
  using Move = typename G::Move;
  std::vector<Move> wins;
  std::vector<std::pair<Move, Claim<G>>> open;
  std::unordered_set<std::uint64_t> seen;
  for (const Move move : G::legal_moves(tree.root())) {
    const auto after = G::play(tree.root(), move);
    if (plies < 1 || !seen.insert(G::key(after)).second) continue;
    if (const auto ending = G::ending(after)) {
      if (ending->result == win_for(G::side_to_move(tree.root()))) wins.push_back(move);
    } else if (!tree.drawn(after, tree.key(after))) {
      open.push_back({move, {after, Role::defender, std::min(plies, kMaxDepth) - 1}});
    }
  }

  for (Rounds rounds; !open.empty() && wins.size() < most;) {
    const std::uint64_t nodes = rounds.next();
    for (auto& [move, claim] : open) {
      if (prover.spent()) return std::nullopt;
      prover.pursue(claim, nodes);
      if (claim.plies) wins.push_back(move);
      if (wins.size() == most) return wins;
    }
    std::erase_if(open, [](const auto& entry) { return entry.second.settled(); });
  }
  if (wins.size() > most) wins.resize(most);
  return wins;
}

/// See `Solver::escape`.
template <Searchable G>
std::optional<typename G::Move> escaping_move(const ProofContext<G>& context, Prover<G>& prover, int plies) {
  const auto& root = context.tree.root();
  if (const auto win = Strategy<G>::winning_move(root)) return win;
  const auto defences = Strategy<G>(context).defences(root);
  for (const auto move : defences) {
    const auto after = G::play(root, move);
    if (context.tree.drawn(after, context.tree.key(after))) return move;
    Claim<G> claim{after, Role::attacker, std::min(plies, kMaxDepth) - 1};
    prover.settle(claim);
    if (!claim.plies) return claim.refuted() ? std::optional(move) : std::nullopt;
  }
  if (!defences.empty()) return std::nullopt;
  const auto last_moves = GameTree<G>::last_moves(root);
  return std::ssize(last_moves) > plies ? std::optional(last_moves.front()) : std::nullopt;
}

}  // namespace ringside
