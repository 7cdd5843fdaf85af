#include "engine/proof_check.hpp"
#include "search/rushi/traits.hpp"
#include "search/solver/endgames.hpp"
#include "tests/reference/literal_rushi.hpp"
#include "tests/search/searching.hpp"
#include "tests/support/catch.hpp"

namespace ringside::test {
namespace {

using rushi::EndgameTable;
using rushi::Rushi;

constexpr std::string_view kFortress = "llll.l/....C./...cX./....../.LLL.L b Cx - 100";
constexpr std::string_view kLongLoss = "ll.ll./...x.C/.....c/.....C/LLLL.. b Xc - 100";
constexpr int kLongLossPlies = 26;

/// The score that the literal rules give a position, if the table is right about those that follow it.
Score by_literal_moves(const EndgameTable& table, const rushi::Position& position) {
  Score best = -Score::infinite();
  for (const auto& [move, next] : reference::literal_rushi_moves(*Rushi::position_text(position))) {
    const std::string result = reference::literal_rushi_result(next);
    if (result.empty()) {
      best = std::max(best, table.score(Rushi::parse_position(next, {})).value().for_previous_mover());
    } else {
      best = std::max(
          best, (result == "1-0") == (position.side == Side::first) ? Score::win_in(1) : Score::loss_in(1));
    }
  }
  return best;
}

// Only the true scores agree everywhere with those of the next positions, since distances must fall to the
// end.
TEST_CASE("an endgame table agrees with the literal rules") {
  const std::string start = GENERATE("llll.l/....C./...cX./....../.LLL.L b Cx - 100",
                                     "ll.lll/...e../....X./....../LLL.LL g Ac g 101",
                                     "l.ll.l/...X../..s.../.c..../LL.LLL b Ca bg 120");
  const rushi::Position root = Rushi::parse_position(start, {});
  Budget budget({});
  const auto table = EndgameTable::solve(root, budget);
  CHECK(table->bytes() <= EndgameTable::cost(root)->bytes);
  Random random(1);
  int passes = 0;
  int decided = 0;
  rushi::Position position = root;
  for (int step = 0; step < 1000; ++step) {
    CAPTURE(*Rushi::position_text(position));
    const Score score = table->score(position).value();
    REQUIRE(score == by_literal_moves(*table, position));
    decided += score.is_proved() ? 1 : 0;
    const rushi::Move move = Rushi::random_move(position, random);
    passes += move == rushi::Move::pass() ? 1 : 0;
    position = Rushi::play(position, move);
    if (Rushi::ending(position)) position = root;
  }
  CHECK(decided > 100);
  if (start.find_first_of("Aa") != std::string::npos) CHECK(passes > 0);
}

TEST_CASE("a fortress is a draw to both searches and to the solver, if its table fits") {
  const GameState state("rushi", {}, kFortress);
  const auto searcher = searcher_for("rushi", GENERATE(from_range(kAlgorithms)));
  CHECK_FALSE(search_nodes(*searcher, state, 1000).lines.front().exact);
  const SearchReport report = searcher->search(state, {.limits = {.nodes = 20'000}, .lines = 2});
  CHECK(report.score() == Score::draw());
  CHECK(report.lines.front().exact);
  CHECK(report.nodes <= 20'000);
  CHECK(make_solver("rushi", {.hash_mib = 4})->solve(state, {}).verdict == Verdict::none);
}

TEST_CASE("level 9 wins a long ending in the plies that it announces") {
  GameState state("rushi", {}, kLongLoss);
  const auto searcher = make_searcher("rushi", {.level = 9, .network = built_in_network("rushi")});
  for (int left = kLongLossPlies; left > 0; --left) {
    const SearchReport report = searcher->search(state, {});
    REQUIRE(report.score() == (left % 2 == 1 ? Score::win_in(left) : Score::loss_in(left)));
    CHECK(std::ssize(report.lines.front().moves) == left);
    state.play(report.move());
  }
  CHECK(state.ending());
}

TEST_CASE("a table's win has a proof that the rules accept") {
  const GameState state("rushi", {}, kLongLoss);
  const Solution solution = make_solver("rushi", {.hash_mib = 4})->solve(state, {.want_proof = true});
  CHECK(solution.plies == kLongLossPlies);
  CHECK(solution.shortest);
  REQUIRE(solution.proof);
  CHECK(check_proof(state, *solution.proof).holds());
}

/// Mostly a move back to an earlier position, and never one that locks a piece or ends the game.
std::optional<GameState> wander(const GameState& state, Random& random) {
  std::optional<GameState> found;
  for (int attempt = 0; attempt < 12; ++attempt) {
    const GameState next = after(state, {state.random_move(random)});
    const History<Rushi>& history = next.history<Rushi>();
    if (next.ending() || GameTraits<Rushi>::idle_plies(history.positions()) == 0) continue;
    found = next;
    if (history.occurrences(next.key()) == 2) break;
  }
  return found;
}

TEST_CASE("a table's win is not claimed through a position that has occurred twice") {
  const GameState start("rushi", {}, kFortress);
  Budget budget({});
  Endgames<Rushi> endgames;
  endgames.solve(start.history<Rushi>().position(), budget);
  Random random(1);
  int claimed = 0;
  int spoilt = 0;
  for (int game = 0; game < 30; ++game) {
    for (auto state = wander(start, random); state && state->plies() < 40; state = wander(*state, random)) {
      const GameTree<Rushi> tree(state->history<Rushi>(), nullptr);
      const auto score = endgames.score(tree, tree.root());
      if (score == Score::draw()) continue;
      GameState played = *state;
      for (const std::string& move : line_text<Rushi>(tree.root(), endgames.line(tree.root()))) {
        if (!played.ending()) played.play(move);
      }
      const bool drawn = played.ending()->result == Result::draw;
      REQUIRE_FALSE((drawn && score));
      spoilt += drawn ? 1 : 0;
      claimed += score && !tree.repeated().empty() ? 1 : 0;
    }
  }
  CHECK(spoilt > 0);
  CHECK(claimed > 0);
}

}  // namespace
}  // namespace ringside::test
