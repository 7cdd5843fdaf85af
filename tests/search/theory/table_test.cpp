#include "engine/gyges/gyges.hpp"
#include "engine/gyges/notation.hpp"
#include "search/theory/first_move_wins.hpp"
#include "search/theory/reply_climber.hpp"
#include "search/theory/setup_evaluator.hpp"
#include "search/theory/standings.hpp"
#include "tests/support/catch.hpp"

namespace ringside::theory {
namespace {

TEST_CASE("a table reads back as it was written, and damage is refused") {
  const OpeningTable& table = built_in_table(1);
  std::string bytes = table_bytes(table);
  CHECK(read_table(bytes) == table);
  CHECK_THROWS_WITH(read_table(bytes.substr(0, bytes.size() / 2)), ContainsText("damaged"));
  CHECK_THROWS_WITH(read_table("ringside-openings 2\n00000000"), ContainsText("format"));
  CHECK_THROWS_WITH(read_table(""), ContainsText("not a Ringside opening table"));
  bytes[100] ^= 1;
  CHECK_THROWS_WITH(read_table(bytes), ContainsText("checksum"));
}

TEST_CASE("the built-in tables are whole, and a sample of their exact facts holds") {
  const int rows = GENERATE(1, 2);
  const OpeningTable& table = built_in_table(rows);
  REQUIRE(table.is_whole());
  CHECK(south_standings(table).size() == (rows == 1 ? 90 : 83160));

  Random random(6);
  SetupEvaluator evaluator(nullptr, 2, {});
  for (int i = 0; i < 10; ++i) {
    const SetupFacts facts = table.facts(random_setup(rows, random));
    INFO(gyges::setup_text(facts.setup));
    CHECK(static_cast<int>(facts.lost_in_one) == replies_lost_in_one(facts.setup));
    CHECK(facts.pairs.size() == (rows == 1 ? 90 : 0));
    if (facts.survivor == kNoMove) continue;
    CHECK(evaluator.solve(after_setups(facts.setup, facts.survivor), {.max_plies = 5}).verdict !=
          Verdict::win);
  }
}

TEST_CASE("the home-row table's short proofs are those of the solver") {
  Random random(7);
  SetupEvaluator evaluator(nullptr, 2, {});
  for (int i = 0; i < 10; ++i) {
    const SetupFacts facts = built_in_table(1).facts(random_setup(1, random));
    const PairFacts& pair = random.pick(facts.pairs);
    const auto score =
        evaluator.solve(after_setups(facts.setup, pair.reply), {.max_plies = 5, .shortest = true}).score();
    CHECK(score.value_or(Score::draw()) == (pair.proof.plies() <= 5 ? pair.proof : Score::draw()));
  }
}

TEST_CASE("an interval is Wilson's") {
  CHECK(Results{60, 0, 40}.interval()[0] == Approx(0.5020).margin(1e-4));
  CHECK(Results{60, 0, 40}.interval()[1] == Approx(0.6906).margin(1e-4));
  CHECK(Results{0, 0, 10}.interval()[1] == Approx(0.2775).margin(1e-4));
}

TEST_CASE("a lucky short match and a hopeful guess rank below a long match") {
  const std::vector<Move>& setups = distinct_setups(1);
  const Score guess = Score::from_expected(0.8);
  const OpeningTable table{.rows = 1,
                           .setups = {{.setup = setups[0], .estimate = guess, .games = {7, 0, 1}},
                                      {.setup = setups[1], .estimate = guess, .games = {650, 0, 350}},
                                      {.setup = setups[2], .estimate = guess, .games = {1, 0, 7}},
                                      {.setup = setups[3], .estimate = guess},
                                      {.setup = setups[4], .estimate = Score::loss_in(4)}}};
  const std::vector<Standing> standings = south_standings(table);
  CHECK(canonical(standings.front().move) == setups[1]);
  CHECK(standings.back().basis() == Basis::proof);
  CHECK(south_standings(table, true).back().basis() == Basis::network);
}

}  // namespace
}  // namespace ringside::theory
