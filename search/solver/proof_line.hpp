#pragma once

#include <vector>

#include "search/core/limits.hpp"
#include "search/solver/strategy.hpp"

namespace ringside {

/// A longest line of a proof.
template <Searchable G>
struct ProofLine {
  std::vector<typename G::Move> moves;
  bool whole = true;  ///< false if the rest of the proof could not be found again

  int plies() const { return static_cast<int>(moves.size()); }
};

template <Searchable G>
ProofLine<G> attackers_line(const Strategy<G>& strategy, const typename G::Position& position, int plies);

/// A stored length is only a bound, since a part of the proof may have been shortened later. So this tries
/// the defences, longest first, until one holds out as long as any other could.
template <Searchable G>
ProofLine<G> defenders_line(const Strategy<G>& strategy, const typename G::Position& position, int plies) {
  struct Defence {
    typename G::Move move;
    int at_most;
    int promise;
  };
  std::vector<Defence> defences;
  for (const auto move : strategy.defences(position)) {
    const ProofEntry entry = strategy.context().find(G::play(position, move), Role::attacker);
    const bool known = entry.wins_within(plies - 1);
    defences.push_back({move, known ? static_cast<int>(entry.plies) : plies - 1,
                        known ? 1 + static_cast<int>(entry.not_within) : 0});
  }
  if (defences.empty()) return {GameTree<G>::last_moves(position)};
  std::ranges::stable_sort(defences, std::greater(), [](const Defence& defence) {
    return std::pair(defence.at_most, defence.promise);
  });
  ProofLine<G> longest;
  for (const Defence& defence : defences) {
    if (defence.at_most < longest.plies()) break;
    ProofLine<G> line = attackers_line(strategy, G::play(position, defence.move), defence.at_most);
    line.moves.insert(line.moves.begin(), defence.move);
    if (line.plies() > longest.plies()) longest.moves = std::move(line.moves);
    longest.whole = longest.whole && line.whole;
  }
  return longest;
}

template <Searchable G>
ProofLine<G> attackers_line(const Strategy<G>& strategy, const typename G::Position& position, int plies) {
  const auto attack = strategy.attack(position, plies);
  if (!attack) return {.whole = false};
  if (attack->plies == 1) return {{attack->move}};
  ProofLine<G> line = defenders_line(strategy, G::play(position, attack->move), attack->plies - 1);
  line.moves.insert(line.moves.begin(), attack->move);
  if (line.whole) {
    const ProofContext<G>& context = strategy.context();
    context.table.record_win(context.key(position, Role::attacker), line.plies(), attack->move.code, 0);
  }
  return line;
}

/// The line from the root in which the defender holds out longest, in a proof of at most `plies`.
template <Searchable G>
ProofLine<G> longest_line(const Strategy<G>& strategy, Role role, int plies) {
  const auto& root = strategy.context().tree.root();
  return role == Role::attacker ? attackers_line(strategy, root, plies)
                                : defenders_line(strategy, root, plies);
}

/// The same, as far as the table still has it.
template <Searchable G>
std::vector<typename G::Move> proof_line(const ProofContext<G>& context, Role role) {
  return longest_line(Strategy<G>(context), role, kMaxDepth).moves;
}

}  // namespace ringside
