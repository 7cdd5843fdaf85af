#pragma once

#include <algorithm>
#include <optional>

#include "search/solver/proof_line.hpp"
#include "search/solver/prover.hpp"
#include "search/tree/tree_search.hpp"

namespace ringside {

/// The solver's help to a tree search, which follows likely moves and keeps the first proof that it finds.
/// A forced win may begin with an unlikely move. What is proved is kept from move to move.
/// The root must have no winning move.
template <Searchable G>
class WinProbe {
 public:
  WinProbe(int threads, std::size_t bytes) : threads_(threads), memory_(bytes, threads) {}

  void clear() { memory_.clear(); }

  /// A short search for a win within `longest` plies, with that `share` of the budget.
  std::optional<Variation<G>> find(const GameTree<G>& tree, Budget& budget, int longest, double share) {
    const ProofContext<G> context = memory_.context(tree);
    const std::uint64_t most_nodes = std::min(kNodesPerPly * longest, kMostNodes);

    Claim<G> claim{tree.root(), Role::attacker, longest, short_win(context, budget, longest, share)};
    if (const ProofEntry known = context.find(tree.root(), Role::attacker); known.wins_within(longest))
      claim.plies = static_cast<int>(known.plies);
    Prover<G> prover(context, budget, threads_);
    for (std::uint64_t nodes = kFirstRound; longest > kLongestShort && nodes <= most_nodes; nodes *= 2) {
      if (claim.plies || budget.spent() || budget.share_used() >= share) break;
      prover.hunt(claim, nodes, share - budget.share_used());
    }
    return claim.plies ? std::optional(variation(context, claim)) : std::nullopt;
  }

  struct Effort {
    std::uint64_t nodes;
    double share;  ///< no round begins once so much of the budget has gone
  };

  /// Works on a claim about the root, and gives a line if it proves it.
  std::optional<Variation<G>> prove(const GameTree<G>& tree, Budget& budget, Claim<G>& claim, Effort effort) {
    const ProofContext<G> context = memory_.context(tree);
    Prover<G> prover(context, budget, threads_);
    for (Rounds rounds; !claim.settled() && !budget.spent();) {
      if (budget.nodes() >= effort.nodes || budget.share_used() >= effort.share) break;
      prover.pursue(claim, rounds.next());
    }
    return claim.plies ? std::optional(variation(context, claim)) : std::nullopt;
  }

  /// Replaces the root's proved line by ever shorter ones, and calls `changed` after each.
  void shorten(const GameTree<G>& tree, Budget& budget, Variation<G>& line, Effort effort, auto&& changed) {
    Claim<G> claim{tree.root(), line.score.is_win() ? Role::attacker : Role::defender, 0};
    while (!line.exact) {
      claim.max_plies = std::min(line.score.plies() - 1, kMaxDepth);
      claim.plies.reset();
      if (const auto shorter = prove(tree, budget, claim, effort)) {
        line = *shorter;
      } else if (claim.none_within >= line.score.plies() - 1) {
        line.exact = true;
      } else {
        return;
      }
      changed();
    }
  }

 private:
  static constexpr int kLongestShort = 7;
  static constexpr std::uint64_t kFirstRound = 1000;
  static constexpr std::uint64_t kNodesPerPly = 2000;  // bounds the probe when depth is limited

  /// For any one round. A long search may be stopped at any moment, and must soon have a move to show.
  static constexpr std::uint64_t kMostNodes = 32'000;

  static Variation<G> variation(const ProofContext<G>& context, const Claim<G>& claim) {
    ProofLine<G> line = longest_line(Strategy<G>(context), claim.role, *claim.plies);
    const int plies = line.whole ? line.plies() : *claim.plies;
    return {claim.role == Role::attacker ? Score::win_in(plies) : Score::loss_in(plies),
            std::move(line.moves)};
  }

  /// Every move for a win in three plies, then every series of threats, shortest first. The proof-number
  /// search is quicker, but its win may be far longer than need be.
  static std::optional<int> short_win(const ProofContext<G>& context, Budget& budget, int longest,
                                      double share) {
    const auto within = [&](int plies, Breadth breadth) {
      context.table.reserve(budget.nodes(), budget);
      return BoundedProver<G>(context, budget, breadth).prove(context.tree.root(), Role::attacker, plies);
    };
    budget.begin_phase(Budget::kNoLimit, 0.9);
    std::optional<int> length = within(3, Breadth::all);
    budget.begin_phase(kMostNodes, share / 3);
    for (int plies = 5; !length && plies <= std::min(longest, kLongestShort) && !budget.stopped(); plies += 2)
      length = within(plies, Breadth::threats);
    return length;
  }

  int threads_;
  ProofMemory<G> memory_;
};

}  // namespace ringside
