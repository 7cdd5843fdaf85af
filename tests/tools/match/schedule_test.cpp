#include "tools/match/schedule.hpp"

#include <map>

#include "tests/support/catch.hpp"
#include "tools/match/players/player_spec.hpp"

namespace ringside {
namespace {

using Names = std::vector<std::string>;

Names names_for(const Names& specs) {
  std::vector<PlayerSpec> players(specs.size());
  std::ranges::transform(specs, players.begin(), parse_player_spec);
  name_players(players);
  Names names(players.size());
  std::ranges::transform(players, names.begin(), &PlayerSpec::name);
  return names;
}

TEST_CASE("every pairing plays each opening from both sides") {
  const bool gauntlet = GENERATE(false, true);
  const Schedule schedule(4, gauntlet, 6);
  std::map<std::array<std::size_t, 2>, std::vector<std::uint64_t>> openings;
  for (std::uint64_t id = 0; id < schedule.end(); ++id) {
    openings[schedule.at(id).players].push_back(schedule.at(id).opening);
  }
  CHECK(openings.size() == (gauntlet ? 6 : 12));
  for (const auto& [players, played] : openings) {
    CHECK(played == std::vector<std::uint64_t>{0, 1, 2});
    CHECK((!gauntlet || players[0] == 0 || players[1] == 0));
  }
}

TEST_CASE("each game is in one shard, with the other game of its pair") {
  const std::size_t players = GENERATE(1, 2, 3);
  const std::uint64_t shards = GENERATE(1, 3, 40);
  std::vector<int> holders(Schedule(players, false, 10).end());
  for (std::uint64_t shard = 0; shard < shards; ++shard) {
    const Schedule schedule(players, false, 10, {shard, shards});
    std::uint64_t held = 0;
    for (std::uint64_t id = 0; id < holders.size(); ++id) {
      holders[id] += schedule.holds(id);
      held += schedule.holds(id);
      if (players > 1) REQUIRE(schedule.holds(id) == schedule.holds(id ^ 1));
    }
    CHECK(held == schedule.size());
  }
  CHECK(holders == std::vector<int>(holders.size(), 1));
}

TEST_CASE("players get distinct names that say how they differ") {
  CHECK(names_for({"nodes=5", "random", "level=3", "command=bin/x"}) ==
        Names{"alphabeta", "random", "level 3", "x"});
  CHECK(names_for({"depth=2,nodes=5", "depth=2,nodes=9"}) == Names{"alphabeta nodes=5", "alphabeta nodes=9"});
  CHECK(names_for({"name=a", "name=a", "name=a #1"}) == Names{"a #2", "a #3", "a #1"});
}

}  // namespace
}  // namespace ringside
