#include <algorithm>
#include <set>

#include "engine/text.hpp"
#include "search/library/searcher.hpp"
#include "search/solver/proof_table.hpp"
#include "tests/search/solver/solving.hpp"
#include "tests/support/reference_data.hpp"
#include "tests/support/sample.hpp"

namespace ringside::test {
namespace {

constexpr auto kWinInThree = "000000/000000/121100/223312/003300/000000 s";  // by c3xd4-e5 alone
constexpr auto kWinInSeven = "000000/010300/030103/000002/002320/102010 s";

/// Goal moves aside, moves are the same when they lead to the same position.
std::set<std::uint64_t> outcomes(const GameState& state, const std::vector<std::string>& moves) {
  std::set<std::uint64_t> keys;
  for (const std::string& move : moves) {
    GameState after = state;
    after.play(move);
    keys.insert(after.key());
  }
  return keys;
}

TEST_CASE("every reference position gets its verdict, its exact distance and a proof that holds") {
  const auto solver = solver_for("gyges");
  for (const auto& row : sample_of(reference_table("gyges-proofs.tsv"))) {
    INFO(row.at("position"));
    const GameState state = state_at(row.at("position"));
    const int plies = std::stoi(row.at("plies"));
    const bool exact = row.at("shortest") == "true";
    const Solution solution = checked_solution(*solver, state, {.max_plies = plies, .shortest = exact});
    if (row.at("verdict") == "none") {
      CHECK(solution.verdict == Verdict::none);
      CHECK(solution.no_result_within == plies);
      continue;
    }
    CHECK(solution.verdict == (row.at("verdict") == "win" ? Verdict::win : Verdict::loss));
    if (!exact) continue;
    CHECK(solution.shortest);
    CHECK(solution.plies == plies);
    if (row.at("verdict") == "win") {
      CHECK(outcomes(state, split(row.at("moves"), " "))
                .contains(*outcomes(state, {solution.pv.front()}).begin()));
    }
  }
}

TEST_CASE("the winning moves are those of the reference, one for each position") {
  const auto solver = solver_for("gyges");
  for (const auto& row : sample_of(reference_table("gyges-proofs.tsv"))) {
    const int plies = std::stoi(row.at("plies"));
    if (row.at("verdict") != "win" || plies > 5) continue;
    INFO(row.at("position"));
    const GameState state = state_at(row.at("position"));
    const auto moves = solver->winning_moves(state, plies, 1000, {}).value();
    CHECK(outcomes(state, moves) == outcomes(state, split(row.at("moves"), " ")));
    CHECK(outcomes(state, moves).size() == moves.size());
    CHECK(solver->winning_moves(state, plies, 1, {}).value().size() == 1);
  }
}

TEST_CASE("threads, a table that is too small and the hand-written evaluation all give proofs that hold") {
  const SolverSettings settings =
      GENERATE(SolverSettings{4, 16, built_in_network("gyges")},
               SolverSettings{1, 0, built_in_network("gyges")}, SolverSettings{3, 0, nullptr});
  const auto solver = make_solver("gyges", settings);
  int row_number = 0;
  for (const auto& row : reference_table("gyges-proofs.tsv")) {
    if (row.at("plies") != (settings.network ? "9" : "7") || ++row_number % (kAllCases ? 3 : 9) != 0)
      continue;
    INFO(row.at("position"));
    const GameState state = state_at(row.at("position"));
    CHECK(checked_solution(*solver, state).verdict == Verdict::win);
    check_result(state, solver->solve(state, {}));
  }
}

TEST_CASE("long proofs of a won and a lost opening hold, with one thread and with several") {
  const auto solver = solver_for("gyges", GENERATE(1, 3));
  const GameState won = state_at("200021/103300/000000/000000/010020/301023 s");
  CHECK(checked_solution(*solver, won).verdict == Verdict::win);
  const GameState lost = state_at("302010/021003/000000/000000/230030/001210 s");
  CHECK(checked_solution(*solver, lost).verdict == Verdict::loss);
}

TEST_CASE("a win that is found at once is shortened unasked") {
  const auto solver = solver_for("gyges");
  CHECK(checked_solution(*solver, state_at("100030/003110/000003/000020/300220/002010 s")).plies == 5);
}

TEST_CASE("a cost is stored rounded up, beside a win and its move") {
  ProofTable table(0);
  const std::uint32_t move = (1U << 26) - 1;
  table.record_win(1, 9, move, 1);
  for (const float cost : {ProofEntry::kLeastCost, 0.3F, 1.0F, 1.001F, 12345.6F, ProofEntry::kMostCost}) {
    table.record_outline(1, cost, 7, 1);
    const ProofEntry entry = table.find(1);
    CHECK(entry.cost() >= cost);
    CHECK(entry.cost() <= cost * 1.04F);
    CHECK(entry.wins_within(9));
    CHECK(entry.move_code() == move);
  }
}

TEST_CASE("a limit gives unknown, with what has been ruled out") {
  const auto solver = solver_for("rushi");
  const GameState start("rushi", {});
  const Solution solution = solver->solve(start, {.limits = {.nodes = 20000}});
  CHECK(solution.verdict == Verdict::unknown);
  CHECK(solution.pv.empty());
  CHECK(solution.no_result_within >= 2);
  CHECK(solution.nodes <= 20000);
  CHECK(solver->solve(start, {.limits = {.cancelled = [] { return true; }}}).verdict == Verdict::unknown);
  CHECK_FALSE(solver->winning_moves(start, 30, 1, {.nodes = 1000}));
}

TEST_CASE("a search that is cut short at any point claims nothing false") {
  const auto solver = solver_for("gyges");
  const GameState state = state_at(kWinInSeven);
  for (std::uint64_t nodes = 1; nodes < 20000; nodes += 1 + nodes / 4) {
    const Solution solution =
        checked_solution(*solver, state, {.limits = {.nodes = nodes}, .max_plies = 9, .shortest = true});
    CHECK((solution.verdict == Verdict::win || solution.verdict == Verdict::unknown));
    CHECK(solution.no_result_within < 7);
    if (solution.shortest) CHECK(solution.plies == 7);
  }
}

TEST_CASE("one thread gives the same answer each time") {
  const auto solver = solver_for("gyges");
  const Solution first = solver->solve(state_at(kWinInSeven), {.shortest = true});
  const Solution second = solver->solve(state_at(kWinInSeven), {.shortest = true});
  CHECK(first.pv == second.pv);
  CHECK(first.nodes == second.nodes);
}

/// The win in three, a defence that loses at once, and two moves that undo both.
const std::vector<std::string> kRound = {"c3xd4-e5", "c5xd5-c3", "c3xd4-c3", "e5xd5-c5"};

/// The game that starts `first` moves into the round, and goes on round it for `plies`.
GameState going_round(std::size_t first, std::size_t plies) {
  GameState state = state_at(kWinInThree);
  for (std::size_t ply = 0; ply < first; ++ply) state.play(kRound[ply]);
  state = state_at(*state.position());
  for (std::size_t ply = first; ply < first + plies; ++ply) state.play(kRound[ply % kRound.size()]);
  return state;
}

TEST_CASE("a move into a position that has occurred twice draws, and so does not win") {
  const auto solver = solver_for("gyges");
  const Solution solution = checked_solution(*solver, going_round(0, 4), {.max_plies = 3});
  CHECK(solution.plies == 3);

  const GameState later = going_round(1, 7);
  REQUIRE(later.position() == kWinInThree);
  CHECK(checked_solution(*solver, later, {.max_plies = 3}).verdict == Verdict::none);
  CHECK_THAT(check_proof(later, solution.proof.value()).fault.value().reason, ContainsText("repetition"));
}

TEST_CASE("the defender escapes by a third repetition, even into a position that is otherwise lost") {
  const auto solver = solver_for("gyges");
  const Solution solution = checked_solution(*solver, going_round(2, 3));
  CHECK(signed_plies(solution) == -2);

  GameState later = going_round(2, 7);
  CHECK(checked_solution(*solver, later, {.max_plies = 6}).verdict == Verdict::none);
  CHECK_THAT(check_proof(later, solution.proof.value()).fault.value().reason, ContainsText("repetition"));
  later.play(solver->escape(later, 6, {}).value());
  CHECK(later.ending() == Ending{Result::draw, Reason::repetition});
}

TEST_CASE("set-ups are moves like any other") {
  const auto solver = solver_for("gyges");
  GameState state("gyges", {.setup_rows = 1});
  CHECK(checked_solution(*solver, state, {.max_plies = 5}).verdict == Verdict::none);
  CHECK(solver->solve(GameState("gyges", {}), {.limits = {.nodes = 5000}}).verdict == Verdict::unknown);

  state = GameState("gyges", {});
  state.play("110000/002233");
  CHECK(signed_plies(checked_solution(*solver, state)) == 3);
}

}  // namespace
}  // namespace ringside::test
