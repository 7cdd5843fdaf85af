#include <set>

#include "engine/games.hpp"
#include "game_list/search.hpp"
#include "search/library/searcher.hpp"
#include "tests/search/searching.hpp"
#include "tests/support/catch.hpp"

namespace ringside::test {
namespace {

std::vector<std::string> game_at_level(std::string_view game, int level, int threads, std::uint64_t seed) {
  const auto searcher =
      make_searcher(game, {.threads = threads, .level = level, .network = built_in_network(game)});
  searcher->new_game(seed);
  GameState state(game, {});
  while (!state.ending() && state.plies() < 8) state.play(searcher->search(state, {}).move());
  return state.moves();
}

TEST_CASE("levels below the highest play the same game whatever the threads") {
  const std::string game = GENERATE(from_range(game_names()));
  const int level = GENERATE(1, 4, 7);
  CHECK(game_at_level(game, level, 1, 5) == game_at_level(game, level, 4, 5));
}

TEST_CASE("the seed varies the play of the default level") {
  const std::string game = GENERATE(from_range(game_names()));
  std::set<std::vector<std::string>> games;
  for (std::uint64_t seed = 0; seed < 8; ++seed) games.insert(game_at_level(game, kDefaultLevel, 1, seed));
  CHECK(games.size() >= 4);
}

TEST_CASE("no level notices less or searches less than the one below") {
  const std::string game = GENERATE(from_range(game_names()));
  const Ladder ladder = with_game(game, []<Game G>() { return GameTraits<G>::levels(); });
  for (std::size_t step = 1; step < ladder.size(); ++step) {
    const Level below = ladder[step - 1];
    const Level level = ladder[step];
    CHECK(level.attention >= below.attention);
    CHECK(level.misjudgement <= below.misjudgement);
    CHECK(level.nodes >= below.nodes);
  }
}

}  // namespace
}  // namespace ringside::test
