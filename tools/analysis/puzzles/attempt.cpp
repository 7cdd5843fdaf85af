#include "tools/analysis/puzzles/attempt.hpp"

#include <algorithm>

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

Attempt judge_defence_with(Solver& solver, GameState state, std::string_view move, int plies,
                           const Limits& limits) {
  const Side opponent = other(state.side_to_move());
  Attempt attempt{Outcome::solved, state.play(move)};
  if (has_won(state, opponent)) attempt.outcome = Outcome::wrong;
  if (state.ending() || plies == 1) return attempt;
  const auto wins = solver.winning_moves(state, plies - 1, 1, limits);
  if (!wins) attempt.outcome = Outcome::unknown;
  return !wins || wins->empty() ? attempt : Attempt{Outcome::wrong, attempt.move, wins->front()};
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

Attempt judge_defence(const GameState& state, std::string_view move, int plies, const Limits& limits) {
  return judge_defence_with(*solver_for(state), state, move, plies, limits);
}

bool is_only_defence(const GameState& state, const std::string& move, int plies, const StopToken& stop) {
  constexpr int kLongest = 6;
  if (plies > kLongest || state.in_setup()) return false;
  const auto solver = solver_for(state);
  const auto outcome = [&](const std::string& tried) {
    return judge_defence_with(*solver, state, tried, plies, {.nodes = 20'000, .cancelled = stop}).outcome;
  };
  GameState after = state;
  after.play(move);
  const auto loses_or_is_the_same = [&](const LegalMove& legal) {
    return legal.position == after.position() || outcome(legal.move) == Outcome::wrong;
  };
  return std::ranges::all_of(state.legal_moves(), loses_or_is_the_same) && outcome(move) == Outcome::solved;
}

std::optional<Puzzle> puzzle_from_fault(const GameState& state, Score played, const Line& best,
                                        const StopToken& stop) {
  constexpr int kLongestWin = 9;
  const GameState start(state.game(), state.variant(), *state.position());
  if (best.score.is_win()) {
    const Solution win =
        solver_for(start)->solve(start, {.limits = {.nodes = 300'000, .cancelled = stop},
                                         .max_plies = std::min(best.score.plies(), kLongestWin),
                                         .shortest = true});
    if (win.verdict != Verdict::win || win.pv.empty()) return std::nullopt;
    return Puzzle{start.start(), win.pv.front(), *win.plies, start.variant()};
  }
  if (!played.is_loss() || !is_only_defence(start, best.moves.front(), played.plies(), stop))
    return std::nullopt;
  return Puzzle{start.start(), best.moves.front(), played.plies(), start.variant(), true};
}

std::optional<std::string> puzzle_hint(const GameState& state, int plies, const Limits& limits) {
  if (state.ending()) return std::nullopt;
  const Solution solution =
      solver_for(state)->solve(state, {.limits = limits, .max_plies = plies, .shortest = true});
  if (solution.verdict != Verdict::win || solution.pv.empty()) return std::nullopt;
  return solution.pv.front();
}

}  // namespace ringside
