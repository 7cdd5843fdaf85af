#include <csignal>
#include <nlohmann/json.hpp>
#include <set>

#include "tests/support/catch.hpp"
#include "tests/support/program.hpp"
#include "tests/support/reference_data.hpp"

namespace ringside::test {
namespace {

using nlohmann::json;

json bench(std::vector<std::string> flags, const Launch& launch = {}) {
  flags.insert(flags.begin(), {"bench", "--json", "--depth", "3"});
  const Outcome outcome = run_ringside(flags, "", launch);
  REQUIRE(outcome.status == 0);
  return outcome.json();
}

// A change that alters play must pin its new signatures, and quote its match in the commit.
TEST_CASE("each search of each game has its pinned signature") {
  const std::string algorithm = GENERATE("alphabeta", "mcts");
  const json pinned = json::parse(read_file(source_path("tests/search/signatures.json")))[algorithm];
  const json games =
      run_ringside({"bench", "--json", "--threads", "1", "--algorithm", algorithm}).json()["games"];
  REQUIRE(games.size() == pinned.size());
  for (const auto& game : games.items()) {
    CAPTURE(algorithm, game.key());
    CHECK(game.value()["signature"] == pinned[game.key()]);
  }
}

TEST_CASE("the signature depends on neither the threads nor the vector path") {
  const std::string algorithm = GENERATE("alphabeta", "mcts");
  const json one = bench({"--algorithm", algorithm, "--threads", "1"});
  const json two = bench({"--algorithm", algorithm, "--threads", "2"}, {{{"RINGSIDE_SIMD", "portable"}}});
  CHECK(one["signature"] > 0);
  CHECK(one["signature"] == one["nodes"]);
  CHECK(one["nodes_per_second"] > 0);
  CHECK(two["signature"] == one["signature"]);
  CHECK(two["threads"] == 2);
  CHECK(two["simd"] == "portable");
}

TEST_CASE("the signature is the sum of the games', and tells searches and evaluations apart") {
  const json all = bench({});
  const json gyges = bench({"--game", "gyges"});
  CHECK(gyges["games"].size() == 1);
  CHECK(all["signature"] == gyges["signature"].get<int>() + all["games"]["rushi"]["signature"].get<int>());
  CHECK(bench({"--algorithm", "mcts"})["signature"] != all["signature"]);
  CHECK(bench({"--net", "hand"})["signature"] != all["signature"]);
}

TEST_CASE("threads and the vector path are compared within one run") {
  const json report = bench({"--game", "gyges", "--compare", "all", "--threads", "1"});
  std::set<std::string> compared;
  for (const json& row : report["ratios"]) {
    CHECK(row["ratio"] > 0);
    compared.insert(row["of"].get<std::string>());
  }
  CHECK(compared == std::set<std::string>{"2 threads", "2 separate searches", "vector floods",
                                          "vector value network", "vector policy network", "vector search"});
}

TEST_CASE("the usual run prints a table") {
  const Outcome outcome = run_ringside({"bench", "--threads", "1"});
  CHECK(outcome.status == 0);
  CHECK_THAT(outcome.out, ContainsText("Signature") && ContainsText("gyges") && ContainsText("rushi"));
}

TEST_CASE("an interrupted run gives no figures") {
  Process process(ringside_command({"bench", "--depth", "90"}), {.terminal = true});
  process.read_until("Searching");
  process.signal(SIGINT);
  const Outcome outcome = process.finish();
  CHECK(outcome.status == 130);
  CHECK_THAT(outcome.out, !ContainsText("Signature"));
}

TEST_CASE("a network file needs its game") {
  const Outcome outcome = run_ringside({"bench", "--net", "any.net"});
  CHECK(outcome.status == 2);
  CHECK_THAT(outcome.err, ContainsText("--game"));
}

}  // namespace
}  // namespace ringside::test
