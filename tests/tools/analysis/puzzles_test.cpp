#include <set>

#include "tests/search/solver/solving.hpp"
#include "tools/analysis/puzzles/attempt.hpp"
#include "tools/analysis/puzzles/puzzle.hpp"

namespace ringside::test {
namespace {

void check_puzzle(const Puzzle& puzzle) {
  INFO(puzzle.position);
  GameState state = puzzle.start();
  const auto solver = solver_for(state.game());
  CHECK(solver->winning_moves(state, puzzle.plies - 1, 1, {}).value().empty());
  CHECK(solver->winning_moves(state, puzzle.plies, 2, {}) == std::vector{puzzle.move});
}

TEST_CASE("each game has puzzles of every grade, easiest first and all different") {
  const auto& puzzles = built_in_puzzles(GENERATE("gyges", "rushi"));
  std::set<std::string_view> grades;
  std::set<std::string> positions;
  for (const Puzzle& puzzle : puzzles) {
    grades.insert(puzzle.grade());
    positions.insert(puzzle.position);
    CHECK(puzzle.start().legal_moves().size() > 1);
  }
  CHECK(grades.size() == 4);
  CHECK(positions.size() == puzzles.size());
  CHECK(std::ranges::is_sorted(puzzles, {}, &Puzzle::plies));
}

TEST_CASE("the move of each built-in puzzle wins in time, and in the shorter ones no other does") {
  for (const Puzzle& puzzle : built_in_puzzles(GENERATE("gyges", "rushi"))) {
    GameState state = puzzle.start();
    state.play(puzzle.move);
    CHECK(checked_solution(*solver_for(state.game()), state, {.max_plies = puzzle.plies - 1}).verdict ==
          Verdict::loss);
    if (puzzle.plies <= 5) check_puzzle(puzzle);
  }
}

TEST_CASE("every built-in puzzle has exactly one fastest win", "[.exhaustive]") {
  for (const Puzzle& puzzle : built_in_puzzles(GENERATE("gyges", "rushi"))) check_puzzle(puzzle);
}

TEST_CASE("following the hints solves a puzzle, against defences that hold out to the last ply") {
  for (const Puzzle& puzzle : built_in_puzzles(GENERATE("gyges", "rushi"))) {
    if (puzzle.plies > 5) continue;
    INFO(puzzle.position);
    GameState state = puzzle.start();
    for (int plies = puzzle.plies; !state.ending();) {
      const Attempt attempt = judge_attempt(state, puzzle_hint(state, plies).value(), plies);
      state.play(attempt.move);
      if (attempt.defence) state.play(*attempt.defence);
      REQUIRE(attempt.outcome == (state.ending() ? Attempt::Outcome::solved : Attempt::Outcome::correct));
      plies = attempt.plies_left;
    }
    CHECK(static_cast<int>(state.plies()) == puzzle.plies);
  }
}

TEST_CASE("a wrong move is met by a reply that escapes") {
  const Puzzle& puzzle = *std::ranges::find(built_in_puzzles(GENERATE("gyges", "rushi")), 3, &Puzzle::plies);
  GameState solved = puzzle.start();
  solved.play(puzzle.move);
  const std::vector<LegalMove> moves = puzzle.start().legal_moves();
  for (const LegalMove& legal : moves) {
    const Attempt attempt = judge_attempt(puzzle.start(), legal.move, puzzle.plies);
    REQUIRE((attempt.outcome == Attempt::Outcome::wrong) == (legal.position != solved.position()));
    GameState state = puzzle.start();
    state.play(attempt.move);
    if (attempt.outcome != Attempt::Outcome::wrong || state.ending()) continue;
    state.play(attempt.defence.value());
    CHECK_FALSE(puzzle_hint(state, 1));
  }
  CHECK_THROWS_AS(judge_attempt(puzzle.start(), "a9-a9", puzzle.plies), InputError);
}

TEST_CASE("mined puzzles are sound, and do not depend on the number of threads") {
  MiningSettings settings{.game = GENERATE("gyges", "rushi"),
                          .count = 3,
                          .plies = 3,
                          .seed = 7,
                          .proof_nodes = 100000,
                          .max_games = 5000};
  const std::vector<Puzzle> alone = mine_puzzles(settings);
  settings.solver.threads = 3;
  const std::vector<Puzzle> together = mine_puzzles(settings);
  REQUIRE(alone.size() == 3);
  CHECK(std::ranges::equal(alone, together, {}, &Puzzle::position, &Puzzle::position));
  for (const Puzzle& puzzle : alone) check_puzzle(puzzle);
}

}  // namespace
}  // namespace ringside::test
