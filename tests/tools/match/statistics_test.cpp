#include <algorithm>
#include <cmath>

#include "engine/random.hpp"
#include "tests/support/catch.hpp"
#include "tools/match/statistics/statistics.hpp"

namespace ringside {
namespace {

const std::vector<PairCounts> kLopsided = {{0, 0, 0, 0, 1},      {0, 0, 0, 0, 500},
                                           {500, 0, 0, 0, 0},    {0, 0, 500, 0, 0},
                                           {0, 0, 0, 500, 0},    {1, 0, 0, 0, 1'000'000'000'000},
                                           {12, 40, 95, 52, 17}, {3, 0, 41, 2, 154}};

/// Each entry is a player, an opponent and the player's results.
CrossTable table_with(std::size_t players, const std::vector<std::tuple<int, int, Results>>& meetings) {
  CrossTable table(players, std::vector<Meeting>(players));
  for (const auto& [a, b, results] : meetings) {
    table[a][b].results = results;
    table[b][a].results = {results.losses, results.draws, results.wins};
  }
  return table;
}

TEST_CASE("a figure that would be infinite or has no variance is missing") {
  CHECK_FALSE(match_statistics({}).score);
  const MatchStatistics all_wins = match_statistics({0, 0, 0, 0, 9});
  CHECK(all_wins.score == 1);
  CHECK_FALSE((all_wins.elo || all_wins.elo_error || all_wins.nelo || all_wins.los));
  const MatchStatistics all_draws = match_statistics({0, 0, 9, 0, 0});
  CHECK(all_draws.elo == 0);
  CHECK_FALSE((all_draws.elo_error || all_draws.nelo || all_draws.nelo_error || all_draws.los));
}

TEST_CASE("the LLR is finite and favours the nearer bound, however extreme the other") {
  for (const PairCounts& pairs : kLopsided) {
    for (const double bound : {300.0, 1000.0, 5000.0, Sprt::kMaxElo}) {
      CAPTURE(pairs, bound);
      const double lead = *match_statistics(pairs).score - 0.5;
      const double llr = Sprt{-bound, bound}.llr(pairs);
      REQUIRE(std::abs(llr) < 1e16);
      CHECK((lead == 0 ? std::abs(llr) < 1e-6 : llr * lead > 0));
      CHECK(std::abs(Sprt{0, bound}.llr(pairs)) < 1e16);
      if (lead <= 0) CHECK(Sprt{0, bound}.llr(pairs) < 0);
    }
  }
  CHECK(Sprt{0, 5}.llr({}) == 0);
}

TEST_CASE("a bound grows less likely as it moves away from the result") {
  for (const PairCounts pairs : {PairCounts{12, 40, 95, 52, 17}, PairCounts{0, 0, 500, 0, 0}}) {
    for (int bound = 50; bound < 100'000; bound += bound / 4) {
      CAPTURE(pairs, bound);
      CHECK(Sprt{1.0 * bound, 1.25 * bound}.llr(pairs) < 0);
    }
  }
}

TEST_CASE("the SPRT seldom accepts a lead that is not there") {
  Random random(1);
  const Sprt sprt{0, 100};
  int false_leads = 0;
  for (int match = 0; match < 60; ++match) {
    PairCounts pairs{};
    while (!Sprt::decision(sprt.llr(pairs))) {
      for (int pair = 0; pair < 8; ++pair) ++pairs[random.below(3) + random.below(3)];
    }
    false_leads += sprt.llr(pairs) > 0;
  }
  CHECK(false_leads <= 7);
}

TEST_CASE("two players' ratings differ by the Elo of their match, with its error") {
  const PairCounts pairs = {210, 950, 2100, 1010, 230};
  CrossTable table = table_with(2, {{0, 1, {1470, 6160, 1370}}});
  table[0][1].pairs = table[1][0].pairs = pairs;
  std::ranges::reverse(table[1][0].pairs);
  const std::vector<Rating> ratings = joint_ratings(table).players;
  CHECK(*ratings[0].elo - *ratings[1].elo == Approx(*match_statistics(pairs).elo));
  CHECK(*ratings[0].error + *ratings[1].error == Approx(*match_statistics(pairs).elo_error).epsilon(1e-3));
}

TEST_CASE("joint ratings compare players through their opponents, and leave out those with no link") {
  const Ratings ratings =
      joint_ratings(table_with(6, {{0, 1, {5, 0, 5}}, {2, 3, {100, 0, 10}}, {3, 4, {100, 0, 10}}}));
  CHECK(*ratings.players[2].elo == Approx(400));
  CHECK(*ratings.players[3].elo == Approx(0).margin(1e-6));
  CHECK(*ratings.players[4].elo == Approx(-400));
  CHECK_FALSE((ratings.padded || ratings.players[0].elo || ratings.players[5].elo));
}

TEST_CASE("perfect scores give finite ratings in the right order") {
  const Ratings ratings =
      joint_ratings(table_with(3, {{0, 1, {500'000, 0, 0}}, {1, 2, {4, 0, 0}}, {0, 2, {4, 0, 0}}}));
  CHECK(ratings.padded);
  CHECK(ratings.players[0].elo > ratings.players[1].elo);
  for (const Rating& rating : ratings.players) CHECK(std::abs(*rating.elo) + *rating.error < 5000);
}

TEST_CASE("a score's interval is Wilson's for single games, and narrower for draws") {
  const auto tossed = *score_interval({20, 0, 0, 0, 80});
  CHECK(tossed[0] == Approx(0.7112).margin(1e-4));
  CHECK(tossed[1] == Approx(0.8666).margin(1e-4));
  CHECK((*score_interval({0, 0, 40, 0, 60}))[0] > tossed[0]);
  CHECK((*score_interval({0, 0, 0, 0, 10}))[0] == Approx(0.7225).margin(1e-4));
  CHECK_FALSE(score_interval({}));
}

}  // namespace
}  // namespace ringside
