#pragma once

#include <vector>

#include "search/limits.hpp"
#include "search/proof/proof_table.hpp"

namespace ringside {

/// The line of a proof in which the defender holds out longest, as far as the table still has it.
template <Searchable G>
std::vector<typename G::Move> proof_line(const ProofContext<G>& context, Role role) {
  using Move = typename G::Move;
  std::vector<Move> line;
  Candidates<G> defences;
  for (auto position = context.tree.root(); line.size() < kMaxDepth; role = other(role)) {
    if (role == Role::attacker) {
      const ProofEntry entry = context.find(position, role);
      if (entry.plies == 0) break;
      line.push_back(Move{entry.move_code()});
    } else {
      context.tree.expand(position, defences);
      if (defences.empty()) {
        for (const Move move : GameTree<G>::last_moves(position)) line.push_back(move);
        break;
      }
      const auto holds_out = [&](const Candidate<G>& defence) {
        const ProofEntry entry = context.find(G::play(position, defence.move), Role::attacker);
        return std::pair(static_cast<int>(entry.plies), -defence.surprise);
      };
      line.push_back(std::ranges::max(defences, {}, holds_out).move);
    }
    position = G::play(position, line.back());
  }
  return line;
}

}  // namespace ringside
