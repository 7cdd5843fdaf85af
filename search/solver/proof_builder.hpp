#pragma once

#include <algorithm>
#include <optional>
#include <unordered_map>
#include <vector>

#include "engine/proof.hpp"
#include "search/solver/strategy.hpp"

namespace ringside {

/// Writes out a whole strategy, in two passes. The first fixes the attacker's move in each position, with a
/// bound on the plies that falls along every line, so that there is no cycle. Where the table had dropped a
/// part, a position may be needed again under a tighter bound, and then gets a new move. The second pass
/// numbers the positions that the final moves lead to.
template <Searchable G>
class ProofBuilder {
 public:
  using Position = typename G::Position;
  using Move = typename G::Move;

  explicit ProofBuilder(const Strategy<G>& strategy) : strategy_(strategy) {}

  /// The root must be won within `plies`. Nothing if a part cannot be found again, or the proof would have
  /// more than `Proof::kMaxNodes`.
  std::optional<Proof> build(Role role, int plies) {
    const Position& root = strategy_.context().tree.root();
    if (!choose(root, role, plies)) return std::nullopt;
    proof_.mover_wins = role == Role::attacker;
    proof_.nodes.reserve(choices_.size());
    proof_.plies = write(root, role).plies;
    return std::move(proof_);
  }

  /// After `build`, a longest line of its proof.
  std::vector<Move> longest_line() const {
    std::vector<Move> line;
    for (Position position = strategy_.context().tree.root(); !G::ending(position);) {
      const Move move = choices_.at(G::key(position)).move;
      if (move == Move{}) {
        std::ranges::copy(GameTree<G>::last_moves(position), std::back_inserter(line));
        break;
      }
      line.push_back(move);
      position = G::play(position, move);
    }
    return line;
  }

 private:
  struct Choice {
    Move move{};  ///< the attacker's move, or the longest defence if there is one
    int plies = 0;
    std::uint32_t node = Proof::kEnd;
  };

  bool choose(const Position& position, Role role, int plies) {
    Choice& choice = choices_[G::key(position)];
    if (choice.plies != 0 && choice.plies <= plies) return true;
    if (choices_.size() > Proof::kMaxNodes) return false;
    if (role == Role::defender) {
      choice.plies = plies;
      return std::ranges::all_of(strategy_.defences(position), [&](Move move) {
        return choose(G::play(position, move), Role::attacker, plies - 1);
      });
    }
    const auto attack = strategy_.attack(position, plies);
    if (!attack) return false;
    choice = {attack->move, attack->plies};
    return attack->plies == 1 || choose(G::play(position, attack->move), Role::defender, attack->plies - 1);
  }

  /// Gives the position its node and its exact length.
  Choice write(const Position& position, Role role) {
    if (G::ending(position)) return {};
    Choice& choice = choices_.at(G::key(position));
    if (choice.node != Proof::kEnd) return choice;
    choice.node = static_cast<std::uint32_t>(proof_.nodes.size());
    proof_.nodes.emplace_back();

    const std::vector<Move> moves =
        role == Role::attacker ? std::vector{choice.move} : strategy_.defences(position);
    choice.plies = moves.empty() ? GameTree<G>::doomed_plies(position) : 0;
    Proof::Node branches;
    branches.reserve(moves.size());
    for (const Move move : moves) {
      const Choice next = write(G::play(position, move), other(role));
      branches.push_back({G::move_text(position, move), next.node});
      if (next.plies >= choice.plies) choice = {move, next.plies + 1, choice.node};
    }
    proof_.nodes[choice.node] = std::move(branches);
    return choice;
  }

  const Strategy<G>& strategy_;
  std::unordered_map<std::uint64_t, Choice> choices_;
  Proof proof_;
};

}  // namespace ringside
