#include "search/theory/book_searcher.hpp"

#include <set>

#include "engine/gyges/notation.hpp"
#include "search/players/games.hpp"
#include "search/theory/census.hpp"
#include "search/theory/reply_climber.hpp"
#include "search/theory/setup_evaluator.hpp"
#include "tests/support/catch.hpp"

namespace ringside::theory {
namespace {

std::unique_ptr<Searcher> searcher_with(SearchSettings settings = {}) {
  settings.hash_mib = 2;
  settings.network = built_in_network("gyges");
  return make_book_searcher(settings);
}

std::string played(Searcher& searcher, const GameState& state, std::uint64_t seed, Limits limits = {}) {
  searcher.new_game(seed);
  return searcher.search(state, {.limits = std::move(limits), .playing = true}).move();
}

TEST_CASE(
    "at every level the computer's set-ups vary, South's are not refuted, and North's survive five plies") {
  const Variant variant{static_cast<std::uint8_t>(GENERATE(1, 2))};
  const SetupEvaluator evaluator(nullptr, 2, {});
  const Move best = book_choices(built_in_book(), Gyges::start(variant)).front().move;
  for (const int level : {1, 4, kMaxLevel}) {
    const auto searcher = searcher_with({.level = level});
    std::set<std::string> souths;
    std::set<std::string> norths;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
      souths.insert(played(*searcher, GameState("gyges", variant), seed));
      norths.insert(played(*searcher, game_from(after_setup(best, variant)), seed));
    }
    CHECK(souths.size() >= 3);
    CHECK(norths.size() >= 2);
    for (const std::string& south : souths)
      CHECK((variant.setup_rows == 1 || !built_in_census().at(gyges::parse_setup(south, 2)).refuted()));
    for (const std::string& north : norths)
      CHECK_FALSE(evaluator.five_ply_win(after_setups(best, gyges::parse_setup(north, 2))));
  }
}

TEST_CASE("North survives five plies on any node limit, and answers the same each time") {
  Random random(8);
  const SetupEvaluator evaluator(nullptr, 2, {});
  const auto searcher = searcher_with();
  for (const std::uint64_t nodes : {1, 10, 100, 1000, 100000}) {
    const Move south = random_setup(2, random);
    const GameState state = game_from(after_setup(south, {}));
    const std::string north = played(*searcher, state, nodes, {.nodes = nodes});
    CHECK(north == played(*searcher, state, nodes, {.nodes = nodes}));
    CHECK_FALSE(evaluator.five_ply_win(after_setups(south, gyges::parse_setup(north, 2))));
  }
}

TEST_CASE("the analysis of a set-up uses its whole limit and no more, with the book or without") {
  const bool use_book = GENERATE(true, false);
  const std::uint64_t nodes = GENERATE(1, 30, 5000);
  GameState state("gyges", {});
  for (const std::string setup : {"302211/003000", "213021/030000"}) {
    const SearchReport report =
        searcher_with({.use_book = use_book})->search(state, {.limits = {.nodes = nodes}, .lines = 3});
    CHECK(report.nodes == nodes);
    CHECK(report.lines.front().from_book == use_book);
    CHECK(std::ranges::is_sorted(report.lines, std::greater{}, &Line::score));
    state.play(setup);
  }
}

TEST_CASE("a search of set-ups keeps to the moves and the number of lines asked for") {
  const auto searcher = searcher_with();
  GameState state("gyges", {});
  CHECK(searcher->search(state, {.limits = {.nodes = 100}, .lines = 100}).lines.size() == 100);
  CHECK(searcher->search(state, {.only_moves = {"000000/321123"}}).score().is_loss());
  state.play("000000/321123");
  CHECK(searcher->search(state, {.limits = {.nodes = 100}, .lines = 100}).lines.size() == 100);
  CHECK(searcher->search(state, {.only_moves = {"000000/112233"}}).score() == Score::loss_in(2));
}

TEST_CASE("with null moves the book proves nothing") {
  GameState state("gyges", {.allow_null_moves = true});
  CHECK_FALSE(searcher_with()
                  ->search(state, {.limits = {.nodes = 1}, .only_moves = {"210012/003030"}})
                  .score()
                  .is_proved());
}

TEST_CASE("the book's move stands until a search has more nodes behind it, or a proof") {
  GameState state("gyges", {});
  state.play("321123");
  state.play("213321");
  const Position position = state.history<Gyges>().position();
  const auto best_line = [&](const std::string& move, const SearchRequest& request, int level = kMaxLevel) {
    const auto book = std::make_shared<Book>();
    book->add(position, {{{Gyges::parse_move(position, move), Score::estimate(7), 1000}}, 1000});
    return searcher_with({.level = level, .book = book})->search(state, request).lines.front();
  };
  CHECK(best_line("c1-c2", {.limits = {.nodes = 500}}).score == Score::estimate(7));
  CHECK(best_line("c1-c2", {.limits = {.nodes = 500}, .playing = true}).from_book);
  CHECK_FALSE(best_line("c1-c2", {.limits = {.nodes = 2000}}).from_book);
  CHECK_FALSE(best_line("c1-c2", {.limits = {.nodes = 2000}, .playing = true}).from_book);
  CHECK_FALSE(best_line("c1-c2", {.playing = true}, 7).from_book);
}

}  // namespace
}  // namespace ringside::theory
