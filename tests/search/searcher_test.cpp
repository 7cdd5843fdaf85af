#include <set>
#include <utility>

#include "engine/gyges/gyges.hpp"
#include "engine/rushi/rushi.hpp"
#include "search/gyges/traits.hpp"
#include "search/library/searcher.hpp"
#include "search/rushi/traits.hpp"
#include "search/tree/move_cache.hpp"
#include "tests/reference/minimax.hpp"
#include "tests/reference/positions.hpp"
#include "tests/search/searching.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sample.hpp"

namespace ringside::test {
namespace {

using gyges::Gyges;
using rushi::Rushi;

GameState early_position(std::string_view game) {
  const GameState start(game, {});
  return start.in_setup() ? after(start, {"321123", "231132"}) : start;
}

TEMPLATE_TEST_CASE("every line is legal, and the lines lead to different positions", "", Gyges, Rushi) {
  const auto searcher = searcher_for(TestType::kName, GENERATE(from_range(kAlgorithms)), GENERATE(1, 3));
  Random random(1);
  for (int round = 0; round < sample_size(40); ++round) {
    const GameState state = state_at<TestType>(reference::random_position<TestType>(random));
    CAPTURE(*state.position());
    std::set<std::uint64_t> possible, reached;
    for (const LegalMove& move : state.legal_moves()) possible.insert(after(state, {move.move}).key());

    const SearchReport report = search_nodes(*searcher, state, 1 + random.below(1500), 3);
    for (const Line& line : report.lines) {
      CHECK_NOTHROW(after(state, line.moves));
      reached.insert(after(state, {line.moves.front()}).key());
    }
    CHECK(reached.size() == std::min<std::size_t>(3, possible.size()));
    CHECK(std::ranges::is_sorted(report.lines, std::greater{}, &Line::score));
  }
}

TEMPLATE_TEST_CASE("short wins and losses agree with plain minimax", "", Gyges, Rushi) {
  const auto searcher = searcher_for(TestType::kName, GENERATE(from_range(kAlgorithms)), GENERATE(1, 2));
  Random random(2);
  int proofs = 0;
  for (int round = 0; round < sample_size(60); ++round) {
    const auto position = reference::random_position<TestType>(random);
    CAPTURE(*TestType::position_text(position));
    const Score score = search_nodes(*searcher, state_at<TestType>(position), 2000).score();
    const int exact = reference::forced_result<TestType>(position, 3);
    if (exact != 0) {
      ++proofs;
      CHECK(score == (exact > 0 ? Score::win_in(exact) : Score::loss_in(-exact)));
    } else {
      CHECK((!score.is_proved() || score.plies() > 3));
    }
  }
  if (kAllCases) CHECK(proofs >= 5);
}

TEMPLATE_TEST_CASE("a move that loses at once is never played when there is another", "", Gyges, Rushi) {
  const auto searcher = searcher_for(TestType::kName, GENERATE(from_range(kAlgorithms)));
  Random random(3);
  for (int round = 0; round < 300; ++round) {
    const auto position = reference::random_position<TestType>(random);
    if (reference::loses_within<TestType>(position, 2)) continue;
    CAPTURE(*TestType::position_text(position));
    const SearchReport report = search_nodes(*searcher, state_at<TestType>(position), 1 + random.below(50));
    const auto next = TestType::play(position, TestType::parse_move(position, report.move()));
    CHECK_FALSE(reference::wins_within<TestType>(next, 1));
  }
}

TEMPLATE_TEST_CASE("a search that is stopped before it starts gives a legal move", "", Gyges, Rushi) {
  const auto searcher = searcher_for(TestType::kName, GENERATE(from_range(kAlgorithms)), GENERATE(1, 2));
  GameState state(TestType::kName, {});
  while (!state.ending() && state.plies() < 12) {
    const SearchReport report = searcher->search(state, {.limits = {.cancelled = [] { return true; }}});
    REQUIRE_NOTHROW(state.play(report.move()));
  }
}

TEMPLATE_TEST_CASE("one thread keeps to its nodes, and plays the same game from the same seed", "", Gyges,
                   Rushi) {
  constexpr std::uint64_t kNodes = 400;
  const auto searcher = searcher_for(TestType::kName, GENERATE(from_range(kAlgorithms)));
  const auto game = [&] {
    searcher->new_game(7);
    GameState state = early_position(TestType::kName);
    while (!state.ending() && state.plies() < 60) {
      const SearchReport report = search_nodes(*searcher, state, kNodes);
      CHECK(report.nodes <= kNodes);
      state.play(report.move());
    }
    return state.moves();
  };
  CHECK(game() == game());
}

TEMPLATE_TEST_CASE("a move cache that is far too small still gives every position its own moves", "", Gyges,
                   Rushi) {
  Random random(4);
  std::vector<typename TestType::Position> positions;
  while (positions.size() < 40) {
    const auto position = reference::random_position<TestType>(random);
    if (!TestType::winning_move(position)) positions.push_back(position);
  }
  const GameTree<TestType> tree(History<TestType>(positions.front()), nullptr);
  MoveCache<TestType> cache(0, 2);
  const auto same = [](const auto& a, const auto& b) { return a.move == b.move && a.surprise == b.surprise; };
  for (int round = 0; round < 400; ++round) {
    const auto position = random.pick(positions);
    Candidates<TestType> cached, listed;
    cache.expand(round % 2, tree, position, cached);
    tree.expand(position, listed);
    CHECK(std::ranges::equal(cached, listed, same));
  }
}

TEST_CASE("a search without limits soon has a move to show") {
  bool shown = false;
  std::uint64_t nodes = 0;
  const auto note = [&](const SearchReport& report) {
    if (!std::exchange(shown, true)) nodes = report.nodes;
  };
  searcher_for("gyges", Algorithm::alphabeta)
      ->search(early_position("gyges"),
               {.limits = {.cancelled = [&] { return shown; }}, .on_progress = note});
  CHECK(nodes > 0);
  CHECK(nodes < 200'000);
}

TEST_CASE("a search considers only the moves that it is given") {
  const GameState state = early_position("gyges");
  const auto searcher = searcher_for("gyges", GENERATE(from_range(kAlgorithms)));
  const SearchReport report =
      searcher->search(state, {.limits = {.nodes = 500}, .lines = 5, .only_moves = {"c1-c2", "d1-d2"}});
  std::set<std::string> moves;
  for (const Line& line : report.lines) moves.insert(line.moves.front());
  CHECK(moves == std::set<std::string>{"c1-c2", "d1-d2"});
}

TEST_CASE("a move that repeats a position for the third time is scored as a draw") {
  const GameState start("gyges", {2, true}, "321123/000000/000000/000000/000000/321123 s");
  const GameState state = after(start, {"c1xd1-c1", "c6xd6-c6", "c1xd1-c1"});
  const auto searcher = searcher_for("gyges", GENERATE(from_range(kAlgorithms)));
  const SearchReport report = searcher->search(state, {.limits = {.nodes = 500}, .only_moves = {"c6xd6-c6"}});
  CHECK(report.score().expected() == Approx(0.5).margin(0.005));
}

TEST_CASE("MCTS goes on searching when its memory is full") {
  constexpr std::uint64_t kSimulations = 30'000;  // a mebibyte holds under 4,000 blocks
  const auto searcher = make_searcher("rushi", {.algorithm = Algorithm::mcts, .threads = 2, .hash_mib = 1});
  const GameState state("rushi", {});
  const SearchReport report = search_nodes(*searcher, state, kSimulations);
  CHECK(report.nodes >= kSimulations);
  CHECK_NOTHROW(after(state, report.lines.front().moves));
}

TEST_CASE("an unknown or impossible tuned constant is refused") {
  CHECK_THROWS_WITH(make_searcher("gyges", {.tuning = {{"luck", 1}}}),
                    ContainsText("no tuned constant 'luck'"));
  CHECK_THROWS_WITH(make_searcher("gyges", {.tuning = {{"base_cost", 0}}}), ContainsText("must be from 1"));
}

}  // namespace
}  // namespace ringside::test
