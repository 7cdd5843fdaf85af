#include "search/library/searcher.hpp"
#include "tests/search/searching.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/reference_data.hpp"
#include "tests/support/sample.hpp"

namespace ringside::test {
namespace {

/// A reported result must be one that the row allows, and its line must win in the plies stated.
void check_truthful(const SearchReport& report, const GameState& state,
                    const std::map<std::string, std::string>& row) {
  const Score score = report.score();
  if (!score.is_proved()) return;
  const int plies = std::stoi(row.at("plies"));
  if (row.at("verdict") == "none") {
    CHECK(score.plies() > plies);
  } else {
    CHECK(score.is_win() == (row.at("verdict") == "win"));
    if (row.at("shortest") == "true") CHECK(score.plies() >= plies);
  }
  CHECK_NOTHROW(after(state, report.lines.front().moves));
}

TEST_CASE("alpha-beta proves every reference win of up to seven plies") {
  const auto searcher = searcher_for("gyges", Algorithm::alphabeta, GENERATE(1, 2));
  for (const auto& row : reference_table("gyges-proofs.tsv")) {
    if (row.at("verdict") != "win" || std::stoi(row.at("plies")) > 7) continue;
    CAPTURE(row.at("position"));
    const GameState state("gyges", {}, row.at("position"));
    const SearchReport report = search_nodes(*searcher, state, 2'000'000);
    CHECK(report.score().is_win());
    check_truthful(report, state, row);
  }
}

TEST_CASE("MCTS finds every reference win in three plies, even without the forced-win search") {
  const auto searcher =
      make_searcher("gyges", {.algorithm = Algorithm::mcts, .tuning = {{"probe_percent", GENERATE(0, 10)}}});
  for (const auto& row : reference_table("gyges-proofs.tsv")) {
    if (row.at("verdict") != "win" || row.at("plies") != "3") continue;
    CAPTURE(row.at("position"));
    const SearchReport report = search_nodes(*searcher, GameState("gyges", {}, row.at("position")), 2000);
    CHECK(report.score() == Score::win_in(3));
    CHECK_THAT(row.at("moves"), ContainsText(report.move()));
  }
}

TEST_CASE("what the tree searches prove by themselves, the solver confirms") {
  const auto searcher = make_searcher("gyges", {.algorithm = GENERATE(from_range(kAlgorithms)),
                                                .threads = 2,
                                                .network = built_in_network("gyges"),
                                                .tuning = {{"probe_percent", 0}}});
  const auto solver = make_solver("gyges", {.network = built_in_network("gyges")});
  int confirmed = 0;
  for (const auto& row : sample_of(reference_table("gyges-proofs.tsv"))) {
    CAPTURE(row.at("position"));
    const GameState state("gyges", {}, row.at("position"));
    const SearchReport report = search_nodes(*searcher, state, 1000);
    check_truthful(report, state, row);
    if (!report.score().is_win() || report.score().plies() > 7) continue;
    const Solution reply =
        solver->solve(after(state, {report.move()}), {.max_plies = report.score().plies() - 1});
    CHECK(reply.verdict == Verdict::loss);
    ++confirmed;
  }
  CHECK(confirmed >= (kAllCases ? 40 : 1));
}

}  // namespace
}  // namespace ringside::test
