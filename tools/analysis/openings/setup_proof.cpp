#include "tools/analysis/openings/setup_proof.hpp"

#include "engine/gyges/notation.hpp"
#include "search/players/games.hpp"
#include "search/theory/refuter.hpp"
#include "search/theory/worker_pool.hpp"

namespace ringside::theory {
namespace {

constexpr std::uint64_t kPatienceForShorter = 16;  // times the nodes of the first proof

/// The refutation that growing budgets find, if any.
CensusEntry find_refutation(Move south, const Query& query, const Control& control) {
  CensusEntry entry = query.census().at(south);
  const auto most = std::min<std::uint64_t>(query.limits.nodes.value_or(UINT64_MAX), kMostRefutationNodes);
  const std::vector<Move> hints = refutation_hints(query.census(), south);
  WorkerPool pool({.hash_mib = query.search.hash_mib, .network = query.search.network}, control.stop);
  pool.set_deadline(query.limits.seconds);
  pool.for_each(1, [&](std::size_t, SetupEvaluator& evaluator) {
    Random random(south.code);
    while (!entry.refuted() && entry.nodes < most) {
      const std::uint64_t nodes =
          std::max(entry.nodes * std::uint64_t{kRefutationGrowth}, std::uint64_t{kFirstRefutationNodes});
      entry = try_to_refute(south, hints, std::min(nodes, most), evaluator, random);
    }
  });
  return entry;
}

}  // namespace

SetupProof prove_setup_lost(std::string_view setup, const Query& query, const Control& control) {
  const Move south = gyges::parse_setup(setup, query.variant.setup_rows);
  SouthRanking ranking = rank_setups(query, south);
  Row& row = ranking.rows.front();
  if (!row.standing.known.is_loss() && query.variant == Variant{}) {
    const CensusEntry found = find_refutation(south, query, control);
    if (!found.refuted())
      throw std::runtime_error("no proof was written: no reply was found to beat " + row.move);
    row.best_reply = setup_name(found.reply);
  }

  GameState state(Gyges::kName, query.variant);
  state.play(row.move);
  state.play(row.best_reply);
  const auto solver =
      make_solver(Gyges::kName, {query.search.threads, query.search.hash_mib, query.search.network});
  SolveRequest request{.limits = query.limits, .want_proof = true};
  request.limits.cancelled = control.stop;
  Solution solution = solver->solve(state, request);
  if (solution.verdict != Verdict::loss || !solution.proof)
    throw std::runtime_error("no proof was written: none was found that " + row.best_reply + " beats " +
                             row.move);

  if (row.standing.known < *solution.score()) {
    request.max_plies = row.standing.known.plies();
    request.limits.nodes = kPatienceForShorter * (solution.nodes + kFirstRefutationNodes);
    if (Solution shorter = solver->solve(state, request); shorter.proof) solution = std::move(shorter);
  }
  row.standing = {.known = *solution.score()};
  row.withstood.reset();
  return {std::move(ranking), {state, std::move(*solution.proof)}};
}

}  // namespace ringside::theory
