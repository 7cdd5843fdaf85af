#pragma once

#include <algorithm>
#include <optional>

#include "search/solver/proof_line.hpp"
#include "search/solver/prover.hpp"
#include "search/tree/tree_search.hpp"

namespace ringside {

/// A short search for a forced win, before a tree search. Those follow likely moves, and a forced win may
/// begin with an unlikely one. What it proves is kept from move to move, so a win draws ever nearer.
template <Searchable G>
class WinProbe {
 public:
  /// `share` is the part of each budget that it may use.
  WinProbe(int threads, std::size_t bytes, double share) : threads_(threads), share_(share), table_(bytes) {}

  void clear() { table_.clear(); }

  /// The root must have no winning move.
  std::optional<SearchResult<G>> find(const GameTree<G>& tree, Budget& budget, std::optional<int> depth) {
    if (share_ == 0) return std::nullopt;
    const ProofContext<G> context{tree, table_, threads_ > 1 ? &busy_ : nullptr};
    const int longest = depth.value_or(kMaxDepth);
    const std::uint64_t most_nodes = std::min(kNodesPerPly * longest, kMostNodes);

    Claim<G> claim{tree.root(), Role::attacker, longest, short_win(context, budget, longest)};
    Prover<G> prover(context, budget, threads_);
    for (std::uint64_t nodes = kFirstRound; longest > kLongestShort && nodes <= most_nodes; nodes *= 2) {
      if (claim.plies || budget.spent() || budget.share_used() >= share_) break;
      prover.hunt(claim, nodes, share_ - budget.share_used());
    }
    if (!claim.plies) return std::nullopt;
    return SearchResult<G>{{{Score::win_in(*claim.plies), proof_line(context, Role::attacker)}},
                           *claim.plies};
  }

 private:
  static constexpr int kLongestShort = 7;
  static constexpr std::uint64_t kFirstRound = 1000;
  static constexpr std::uint64_t kNodesPerPly = 2000;  // bounds the probe when depth is limited

  /// For any one round. A long search may be stopped at any moment, and must soon have a move to show.
  static constexpr std::uint64_t kMostNodes = 32'000;

  /// Every move for a win in three plies, then every series of threats, shortest first. The proof-number
  /// search is quicker, but its win may be far longer than need be.
  std::optional<int> short_win(const ProofContext<G>& context, Budget& budget, int longest) {
    const auto prove = [&](int plies, Breadth breadth) {
      table_.reserve(budget.nodes(), budget);
      return BoundedProver<G>(context, budget, breadth).prove(context.tree.root(), Role::attacker, plies);
    };
    budget.begin_phase(Budget::kNoLimit, 0.9);
    std::optional<int> length = prove(3, Breadth::all);
    budget.begin_phase(kMostNodes, share_ / 3);
    for (int plies = 5; !length && plies <= std::min(longest, kLongestShort) && !budget.stopped(); plies += 2)
      length = prove(plies, Breadth::threats);
    return length;
  }

  int threads_;
  double share_;
  ProofTable table_;
  BusyTable busy_;
};

}  // namespace ringside
