#pragma once

#include <string>

#include "engine/proof_check.hpp"
#include "search/library/searcher.hpp"
#include "tests/support/catch.hpp"

namespace ringside::test {

inline GameState state_at(const std::string& position) {
  return {GameState::game_of(position), {}, position};
}

inline std::unique_ptr<Solver> solver_for(std::string_view game, int threads = 1, std::size_t hash_mib = 16) {
  return make_solver(game, {threads, hash_mib, built_in_network(game)});
}

/// Plies to a win, minus the plies to a loss, or 0.
inline int signed_plies(const Solution& solution) {
  return solution.plies.value_or(0) * (solution.verdict == Verdict::loss ? -1 : 1);
}

/// The line of a win or loss must end in it after the stated plies, and the proof, if any, must hold.
inline void check_result(const GameState& state, const Solution& solution) {
  REQUIRE(solution.plies);
  REQUIRE(std::ssize(solution.pv) == *solution.plies);
  GameState end = state;
  for (const std::string& move : solution.pv) end.play(move);
  REQUIRE(end.ending());
  CHECK(half_points_for(state.side_to_move(), end.ending()->result) ==
        (solution.verdict == Verdict::win ? 2 : 0));
  if (!solution.proof) return;
  const ProofCheck check = check_proof(state, *solution.proof);
  INFO((check.fault ? check.fault->reason : ""));
  CHECK(check.holds());
  CHECK(solution.proof->plies == *solution.plies);
}

/// Solves with a proof, and checks any win or loss.
inline Solution checked_solution(Solver& solver, const GameState& state, SolveRequest request = {}) {
  request.want_proof = true;
  Solution solution = solver.solve(state, request);
  CHECK(solution.proof.has_value() == solution.plies.has_value());
  if (solution.plies) check_result(state, solution);
  return solution;
}

}  // namespace ringside::test
