#include <set>

#include "engine/gyges/gyges.hpp"
#include "engine/rushi/rushi.hpp"
#include "tests/reference/literal_gyges.hpp"
#include "tests/reference/literal_rushi.hpp"
#include "tests/reference/minimax.hpp"
#include "tests/reference/positions.hpp"
#include "tests/search/solver/solving.hpp"
#include "tests/support/sample.hpp"

namespace ringside::test {
namespace {

using gyges::Gyges;
using reference::LiteralGyges;
using rushi::Rushi;

/// Plain minimax over the literal rules: whether the side to move can force a win, or else cannot avoid a
/// loss, within so many plies.
bool forced(const LiteralGyges& position, bool win, int plies) {
  if (plies == 0) return false;
  if (position.can_enter_goal()) return win;
  if (plies == 1) return false;
  for (const auto& move : position.moves()) {
    if (forced(position.after(move), !win, plies - 1) == win) return win;
  }
  return !win;
}

bool forced(const std::string& position, bool win, int plies) {
  const bool blue_to_move = position[position.find(' ') + 1] == 'b';
  const std::string result = reference::literal_rushi_result(position);
  if (!result.empty()) return result == (blue_to_move == win ? "1-0" : "0-1");
  if (plies == 0) return false;
  for (const auto& [move, after] : reference::literal_rushi_moves(position)) {
    if (forced(after, !win, plies - 1) == win) return win;
  }
  return !win;
}

int literal_result(const auto& position, int max_plies) {
  for (int plies = 1; plies <= max_plies; ++plies) {
    if (forced(position, true, plies)) return plies;
    if (forced(position, false, plies)) return -plies;
  }
  return 0;
}

template <Game G>
int solved_result(Solver& solver, const typename G::Position& position, Variant variant, int max_plies) {
  const GameState state(History<G>(position), variant);
  const Solution solution = checked_solution(solver, state, {.max_plies = max_plies, .shortest = true});
  CHECK((solution.shortest || solution.verdict == Verdict::none));
  return signed_plies(solution);
}

/// Whether the position is won in three plies, but by no move that threatens anything.
bool is_won_only_quietly(const gyges::Position& position) {
  if (Gyges::winning_move(position)) return false;
  MoveList<Gyges> moves;
  Gyges::safe_moves(position, moves);
  bool won = false;
  for (const auto move : moves) {
    const auto after = Gyges::play(position, move);
    if (Gyges::has_safe_move(after)) continue;
    if (Gyges::threatened(after)) return false;
    won = true;
  }
  return won;
}

TEST_CASE("the solver agrees with minimax over the literal rules of Gygès") {
  Random random(61);
  const auto solver = solver_for("gyges");
  std::set<int> results;
  for (int count = 0; count < sample_size(150); ++count) {
    const auto position = reference::random_position<Gyges>(random);
    INFO(*Gyges::position_text(position));
    const int result = literal_result(LiteralGyges(position), 4);
    CHECK(solved_result<Gyges>(*solver, position, position.variant, 4) == result);
    results.insert(result);
  }
  if (kAllCases) CHECK(results == std::set{-4, -2, 0, 1, 3});
}

TEST_CASE("a Gygès win without a threat is found") {
  Random random(62);
  const auto solver = solver_for("gyges");
  for (int found = 0; found < 3;) {
    const auto position = reference::random_gyges_position(random, reference::Layout::walled_in);
    if (!is_won_only_quietly(position)) continue;
    ++found;
    INFO(*Gyges::position_text(position));
    CHECK(literal_result(LiteralGyges(position), 3) == 3);
    CHECK(solved_result<Gyges>(*solver, position, {}, 3) == 3);
  }
}

TEST_CASE("the solver agrees with minimax in Rushi, where the deadline wins on either side's move") {
  Random random(63);
  const auto solver = solver_for("rushi");
  std::set<int> results;
  for (int count = 0; count < 600; ++count) {
    const auto position = reference::random_rushi_position(random);
    const std::string text = *Rushi::position_text(position);
    INFO(text);
    const int result = reference::forced_result<Rushi>(position, 5);
    CHECK(solved_result<Rushi>(*solver, position, {}, 5) == result);
    if (count % 4 == 0) CHECK(solved_result<Rushi>(*solver, position, {}, 3) == literal_result(text, 3));
    results.insert(result);
  }
  for (const int result : {-4, -3, -2, -1, 0, 1, 2, 3, 4, 5}) {
    INFO(result);
    CHECK(results.contains(result));
  }
}

}  // namespace
}  // namespace ringside::test
