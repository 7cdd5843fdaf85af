#pragma once

#include <algorithm>
#include <array>

#include "search/solver/endgames.hpp"
#include "search/solver/proof_builder.hpp"
#include "search/solver/proof_line.hpp"
#include "search/solver/prover.hpp"
#include "search/solver/solver.hpp"

namespace ringside {

/// One call of `Solver::solve`: pursues a win and a loss by turns, and then a faster result.
template <Searchable G>
class SolveRun {
 public:
  SolveRun(const ProofContext<G>& context, const SolveRequest& request, int threads, std::size_t bytes)
      : context_(context),
        request_(request),
        threads_(threads),
        bytes_(bytes),
        budget_(request.limits),
        prover_(context, budget_, threads),
        max_plies_(std::min(
            {request.max_plies.value_or(kMaxDepth), request.limits.depth.value_or(kMaxDepth), kMaxDepth})),
        win_{context.tree.root(), Role::attacker, max_plies_},
        loss_{context.tree.root(), Role::defender, max_plies_} {
    if (request.on_progress) budget_.on_heartbeat([this] { request_.on_progress(report()); });
  }

  Solution run() {
    find_result();
    const std::uint64_t end = std::clamp(2 * budget_.nodes(), kLeastShortening, kMostShortening);
    for (Claim<G>* claim : {&win_, &loss_}) {
      while (claim->plies) {
        accept(*claim);
        if (request_.shortest || claim->max_plies <= kFreePlies) prover_.settle(*claim);
        while (!claim->settled() && !prover_.spent() && budget_.nodes() < end)
          prover_.pursue(*claim, end - budget_.nodes());
      }
    }
    Solution solution = report();
    solution.proof = std::move(proof_);
    return solution;
  }

 private:
  static constexpr int kFreePlies = 2;  // ruling out a result this near takes no time
  static constexpr std::uint64_t kOutsidersShare = 24;
  static constexpr std::uint64_t kEndgamePatience = 8;

  // Unasked, a result is shortened for as many nodes again as it took, within these bounds on the total.
  static constexpr std::uint64_t kLeastShortening = 200;
  static constexpr std::uint64_t kMostShortening = 20'000;

  /// The claim that looks cheaper to prove gets most of each round.
  void find_result() {
    const auto cost = [&](const Claim<G>& claim) {
      return claim.refuted() ? ProofEstimate::kNever : context_.find(claim.position, claim.role).cost();
    };
    for (Rounds rounds; !(win_.refuted() && loss_.refuted()) && !prover_.spent();) {
      const bool hopeful = cost(win_) <= cost(loss_);
      Claim<G>& favourite = hopeful ? win_ : loss_;
      Claim<G>& outsider = hopeful ? loss_ : win_;
      const std::uint64_t nodes = rounds.next();
      prover_.pursue(favourite, nodes);
      if (favourite.plies) return;
      prover_.pursue(outsider, nodes / kOutsidersShare);
      if (outsider.plies) return;
      if constexpr (HasEndgames<G>) {
        if (!win_.refuted() || !loss_.refuted()) try_endgame();
        if (win_.plies || loss_.plies) return;
      }
    }
  }

  /// Settles both claims by an endgame table, once the search has taken a good part of what that would.
  void try_endgame() {
    const GameTree<G>& tree = context_.tree;
    const auto nodes = endgames_.affordable(tree.root(), budget_, bytes_ - bytes_ / 16);
    if (!nodes || budget_.nodes() < *nodes / kEndgamePatience || std::exchange(tried_endgame_, true)) return;
    endgames_.solve(tree.root(), budget_);
    const auto score = endgames_.covers(tree.root()) ? endgames_.score(tree, tree.root()) : std::nullopt;
    if (!score) return endgames_.clear();
    win_.none_within = loss_.none_within = max_plies_;
    if (!score->is_proved() || score->plies() > max_plies_) return;
    Claim<G>& claim = score->is_win() ? win_ : loss_;
    claim.plies = score->plies();
    claim.none_within = score->plies() - 1;
  }

  /// Reads out the claim's proof, and turns the claim into that of a faster one. Reading has a budget of its
  /// own, for the parts that the table has dropped.
  void accept(Claim<G>& claim) {
    Budget budget(request_.limits);
    Prover<G> prover(context_, budget, threads_);
    const Strategy<G> strategy(context_, [&](const typename G::Position& position, int plies) {
      if constexpr (HasEndgames<G>) {
        if (endgames_.covers(position)) {
          const auto move = endgames_.best_move(position);
          const int distance = endgames_.worth(position, move).plies();
          context_.table.record_win(context_.key(position, Role::attacker), distance, move.code, 0);
          return !budget.runs_out();
        }
      }
      Claim<G> part{position, Role::attacker, plies};
      prover.settle(part);
      return part.plies.has_value();
    });

    ProofBuilder<G> builder(strategy);
    if (request_.want_proof) {
      proof_.reset();
      proof_ = builder.build(claim.role, *claim.plies);
    }
    const ProofLine<G> line = proof_ ? ProofLine<G>{builder.longest_line()} : best_play(strategy, claim);
    found_.verdict = claim.role == Role::attacker ? Verdict::win : Verdict::loss;
    found_.plies = line.whole ? line.plies() : *claim.plies;
    found_.pv = line_text<G>(claim.position, line.moves);
    claim.max_plies = *found_.plies - 1;
    claim.plies.reset();
  }

  ProofLine<G> best_play(const Strategy<G>& strategy, const Claim<G>& claim) const {
    if constexpr (HasEndgames<G>) {
      if (endgames_.covers(claim.position)) return {endgames_.line(claim.position)};
    }
    return longest_line(strategy, claim.role, *claim.plies);
  }

  Solution report() const {
    Solution solution = found_;
    if (found_.plies) {
      // One side's forced win rules out any by the other.
      const Claim<G>& faster = found_.verdict == Verdict::win ? win_ : loss_;
      solution.shortest = faster.refuted();
      solution.no_result_within = std::min(faster.none_within, faster.max_plies);
    } else {
      if (win_.refuted() && loss_.refuted()) solution.verdict = Verdict::none;
      solution.no_result_within = std::min({win_.none_within, loss_.none_within, max_plies_});
    }
    solution.nodes = budget_.nodes();
    solution.seconds = budget_.seconds();
    return solution;
  }

  const ProofContext<G>& context_;
  const SolveRequest& request_;
  int threads_;
  std::size_t bytes_;
  EndgamesOf<G> endgames_;
  bool tried_endgame_ = false;
  Budget budget_;
  Prover<G> prover_;
  int max_plies_;
  Claim<G> win_;
  Claim<G> loss_;
  Solution found_;
  std::optional<Proof> proof_;
};

}  // namespace ringside
