#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <vector>

#include "search/solver/proof_context.hpp"

namespace ringside {

/// Reads a proved win out of the table, which may have dropped parts of it.
template <Searchable G>
class Strategy {
 public:
  using Position = typename G::Position;
  using Move = typename G::Move;

  /// Proves again that the side to move wins within so many plies, and says whether it could.
  using Reprove = std::function<bool(const Position&, int plies)>;

  struct Attack {
    Move move;
    int plies;
  };

  explicit Strategy(const ProofContext<G>& context, Reprove reprove = {})
      : context_(context), reprove_(std::move(reprove)) {}

  const ProofContext<G>& context() const { return context_; }

  /// The attacker's move, in a position that is won within `plies`. Nothing if it cannot be found again.
  std::optional<Attack> attack(const Position& position, int plies) const {
    if (const auto move = winning_move(position)) return Attack{*move, 1};
    do {
      const ProofEntry entry = context_.find(position, Role::attacker);
      if (entry.wins_within(plies)) return Attack{Move{entry.move_code()}, static_cast<int>(entry.plies)};
    } while (reprove_ && reprove_(position, plies));
    return std::nullopt;
  }

  /// The moves that do not lose at once, likeliest first.
  std::vector<Move> defences(const Position& position) const {
    std::vector<Move> moves;
    if (G::in_setup(position)) {
      moves = G::legal_moves(position);
      std::erase_if(moves, [&](Move move) { return winning_move(G::play(position, move)).has_value(); });
      return moves;
    }
    Candidates<G> candidates;
    context_.tree.expand(position, candidates);
    std::ranges::sort(candidates, likelier<G>);
    for (const Candidate<G>& candidate : candidates) moves.push_back(candidate.move);
    return moves;
  }

  static std::optional<Move> winning_move(const Position& position) {
    return G::in_setup(position) ? std::nullopt : G::winning_move(position);
  }

 private:
  const ProofContext<G>& context_;
  Reprove reprove_;
};

}  // namespace ringside
