#include "tools/analysis/puzzles/attempt.hpp"

#include "search/library/searcher.hpp"

namespace ringside {
namespace {

using Outcome = Attempt::Outcome;

constexpr std::size_t kHashMib = 16;

std::unique_ptr<Solver> solver_for(const GameState& state) {
  return make_solver(state.game(), {.hash_mib = kHashMib, .network = built_in_network(state.game())});
}

bool has_won(const GameState& state, Side side) {
  const auto ending = state.ending();
  return ending && ending->result == win_for(side);
}

}  // namespace

Attempt judge_attempt(const GameState& state, std::string_view move, int plies, const Limits& limits) {
  const Side person = state.side_to_move();
  GameState after = state;
  Attempt attempt{.move = after.play(move)};
  if (after.ending()) {
    attempt.outcome = has_won(after, person) ? Outcome::solved : Outcome::wrong;
    return attempt;
  }

  const auto solver = solver_for(after);
  const Solution solution =
      solver->solve(after, {.limits = limits, .max_plies = plies - 1, .shortest = true});
  if (solution.verdict == Verdict::unknown) return attempt;
  if (solution.verdict == Verdict::loss && !solution.pv.empty()) {
    attempt.defence = after.play(solution.pv.front());
    attempt.outcome = after.ending() ? Outcome::solved : Outcome::correct;
    attempt.plies_left = after.ending() ? 0 : plies - 2;
  } else if (solution.verdict != Verdict::loss) {
    attempt.outcome = Outcome::wrong;
    attempt.defence = solution.pv.empty() ? solver->escape(after, plies - 1, limits) : solution.pv.front();
  }
  return attempt;
}

std::optional<std::string> puzzle_hint(const GameState& state, int plies, const Limits& limits) {
  if (state.ending()) return std::nullopt;
  const Solution solution =
      solver_for(state)->solve(state, {.limits = limits, .max_plies = plies, .shortest = true});
  if (solution.verdict != Verdict::win || solution.pv.empty()) return std::nullopt;
  return solution.pv.front();
}

}  // namespace ringside
