#include "engine/gyges/notation.hpp"
#include "search/players/games.hpp"
#include "search/theory/refuter.hpp"
#include "search/theory/reply_climber.hpp"
#include "search/theory/standings.hpp"
#include "tests/support/catch.hpp"

namespace ringside::theory {
namespace {

bool solver_confirms(Move south, const CensusEntry& entry, SetupEvaluator& evaluator) {
  return evaluator.solve(after_setups(south, entry.reply), {.max_plies = entry.plies}).verdict ==
         Verdict::loss;
}

TEST_CASE("a census reads back as it was written, and damage is refused") {
  std::string bytes = census_bytes(built_in_census());
  CHECK((read_census(bytes) == built_in_census()));
  CHECK_THROWS_WITH(read_census(table_bytes(built_in_table(1))), ContainsText("not a Ringside census"));
  CHECK_THROWS_WITH(read_census("ringside-census 2\n00000000"), ContainsText("format"));
  bytes[100] ^= 1;
  CHECK_THROWS_WITH(read_census(bytes), ContainsText("checksum"));
}

TEST_CASE("a merge keeps a refutation, then the shorter one, and otherwise the greater effort") {
  const Move reply = distinct_setups(2).front();
  const std::vector<CensusEntry> rising = {{.nodes = 10}, {.nodes = 99}, {reply, 12, 50}, {reply, 8, 5}};
  for (std::size_t one = 0; one < rising.size(); ++one) {
    for (std::size_t another = 0; another < rising.size(); ++another) {
      Census census;
      census.add(0, rising[one]);
      census.add(0, rising[another]);
      CHECK(census.entries[0] == rising[std::max(one, another)]);
    }
  }
}

TEST_CASE("the solver confirms a sample of the census's shorter refutations, mirror images included") {
  Random random(9);
  SetupEvaluator evaluator(built_in_network("gyges"), 16, {});
  for (int checked = 0; checked < 30;) {
    const Move south = random_setup(2, random);
    const CensusEntry entry = built_in_census().at(south);
    if (!entry.refuted() || entry.plies > 8) continue;
    INFO(setup_name(south));
    CHECK(solver_confirms(south, entry, evaluator));
    ++checked;
  }
}

TEST_CASE("the ranking gives every refutation of the census") {
  std::size_t lost = 0;
  std::size_t disagreements = 0;
  for (const Standing& standing : south_standings(built_in_table(2))) {
    const CensusEntry entry = built_in_census().at(standing.move);
    if (!entry.refuted()) continue;
    ++lost;
    const bool agrees = standing.known == Score::loss_in(entry.plies) && standing.answer == entry.reply;
    disagreements += agrees ? 0 : 1;
  }
  CHECK(disagreements == 0);
  CHECK(lost == built_in_census().refuted());
  CHECK(lost > 70'000);
}

TEST_CASE("an attempt gives a refutation that holds, or else its budget") {
  Random random(10);
  SetupEvaluator evaluator(built_in_network("gyges"), 16, {});
  const Move weak = gyges::parse_setup("000000/321123", 2);
  const CensusEntry entry = try_to_refute(weak, {}, kFirstRefutationNodes, evaluator, random);
  REQUIRE(entry.refuted());
  CHECK(solver_confirms(weak, entry, evaluator));

  const Move strong = south_standings(built_in_table(2)).front().move;
  CHECK(try_to_refute(strong, refutation_hints(built_in_census(), strong), 1000, evaluator, random) ==
        CensusEntry{.nodes = 1000});
}

}  // namespace
}  // namespace ringside::theory
