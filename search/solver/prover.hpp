#pragma once

#include <algorithm>
#include <atomic>
#include <memory>
#include <optional>
#include <vector>

#include "search/core/parallel.hpp"
#include "search/solver/bounded_prover.hpp"
#include "search/solver/proof_number_search.hpp"

namespace ringside {

/// That the attacker wins from an unfinished position within `max_plies`, and how far that is settled.
template <Searchable G>
struct Claim {
  typename G::Position position;
  Role role;
  int max_plies;
  std::optional<int> plies;  ///< the length of its proof
  int none_within = 0;       ///< it is proved that the attacker needs more plies than this

  bool refuted() const { return none_within >= max_plies; }
  bool settled() const { return plies || refuted(); }

  /// The fewest plies that a win may still take.
  int next_rung() const {
    const int next = none_within + 1;
    const bool possible = G::kCanLoseByMoving || (next % 2 == 1) == (role == Role::attacker);
    return possible ? next : next + 1;
  }
};

/// The nodes that claims get in each round. Rounds grow, so little is lost by breaking off between them.
class Rounds {
 public:
  std::uint64_t next() { return nodes_ = std::min(nodes_ + nodes_ / 2, Budget::kNoLimit / 64); }

 private:
  std::uint64_t nodes_ = 1000;
};

/// Settles claims with all threads, by two searches that share one table. `ProofNumberSearch` finds most
/// proofs. `BoundedProver` climbs a *ladder* of ever longer limits, which misses no win and refutes claims.
template <Searchable G>
class Prover {
 public:
  Prover(const ProofContext<G>& context, Budget& budget, int threads)
      : context_(context), budget_(budget), threads_(threads), histories_(threads) {}

  bool spent() const { return budget_.spent(); }

  /// Works on the claim for about so many nodes.
  void pursue(Claim<G>& claim, std::uint64_t nodes) {
    if (claim.settled()) return;
    if (G::in_setup(claim.position) || G::winning_move(claim.position)) return climb(claim, nodes);

    // Only the ladder can refute a claim, and only its last rungs.
    const bool last_rungs = claim.max_plies - claim.next_rung() < kLastRungsPlies;
    if (last_rungs) climb(claim, nodes);
    if (!claim.settled()) hunt(claim, last_rungs ? nodes / kLesserShare : nodes);
    if (!last_rungs) climb(claim, nodes / kLaddersShare);
  }

  /// Only looks for a proof, for so many nodes or that `share` of the budget. The position must be past the
  /// set-ups, and have no winning move.
  void hunt(Claim<G>& claim, std::uint64_t nodes, double share = 1) {
    context_.table.reserve(budget_.nodes() + nodes, budget_);
    claim.plies = race(nodes, share, [&](int worker) {
      auto& history = histories_[worker];
      if (!history) history = std::make_unique<ProofHistory<G>>();
      return ProofNumberSearch<G>(context_, budget_, *history, worker)
          .prove(claim.position, claim.role, claim.max_plies);
    });
  }

  /// Works on the claim until it is settled or the budget is spent.
  void settle(Claim<G>& claim) {
    for (Rounds rounds; !claim.settled() && !spent();) pursue(claim, rounds.next());
  }

 private:
  static constexpr int kLastRungsPlies = 4;
  static constexpr std::uint64_t kLesserShare = 16;
  static constexpr std::uint64_t kLaddersShare = 32;  // before its last rungs
  static constexpr std::uint64_t kNodesWorthThreads = 2000;

  void climb(Claim<G>& claim, std::uint64_t nodes) {
    const std::uint64_t end = budget_.nodes() + nodes;
    context_.table.reserve(end, budget_);
    while (!claim.settled() && budget_.nodes() < end && !spent()) {
      const int plies = std::min(claim.next_rung(), claim.max_plies);
      std::atomic<bool> finished = false;
      claim.plies = race(end - budget_.nodes(), 1, [&](int /*worker*/) {
        BoundedProver<G> prover(context_, budget_, Breadth::all);
        const auto length = prover.prove_any(claim.position, claim.role, plies);
        if (!prover.stopped()) finished = true;
        return length;
      });
      if (claim.plies || !finished) return;
      claim.none_within = plies;
      claim.none_within = claim.next_rung() - 1;
    }
  }

  /// Runs `search` on each thread until the first returns, and gives the length that any has proved.
  std::optional<int> race(std::uint64_t nodes, double share, const auto& search) {
    std::atomic<int> proved = 0;
    budget_.begin_phase(nodes, share);
    run_workers(nodes < kNodesWorthThreads ? 1 : threads_, [&](int worker) {
      if (const auto length = search(worker)) proved = *length;
      budget_.end_phase();
    });
    return proved != 0 ? std::optional<int>(proved) : std::nullopt;
  }

  const ProofContext<G>& context_;
  Budget& budget_;
  int threads_;
  std::vector<std::unique_ptr<ProofHistory<G>>> histories_;  ///< by worker, once it has hunted
};

}  // namespace ringside
