#include <csignal>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/program.hpp"

namespace ringside::test {
namespace {

std::vector<std::string> train(const std::string& folder, const std::vector<std::string>& more = {}) {
  std::vector<std::string> words = {
      "train", "--dir",   folder, "--net",         "hand", "--seed",        "5",  "--threads", "1", "--games",
      "300",   "--nodes", "10",   "--match-games", "8",    "--value-width", "64", "--rounds",  "2"};
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

TEST_CASE("one run, a killed run and shards all make the same networks") {
  const TempFolder folder;
  const Outcome whole = run_ringside(train(folder.file("whole"), {"--json"}));
  REQUIRE(whole.status == 0);
  const nlohmann::json rounds = whole.json()["rounds"];
  REQUIRE(rounds.size() == 2);
  for (const nlohmann::json& round : rounds) {
    CHECK(round["games"] == 300);
    CHECK(round["held_out_loss"]["value"] > 0);
    CHECK(round["kept"] == (round["match_score"] > 0.5));
  }

  Process killed(ringside_command(train(folder.file("killed"))));
  killed.read_until("Round 1");
  killed.signal(SIGKILL);
  killed.finish();
  CHECK(run_ringside(train(folder.file("killed"), {"--json"})).json()["rounds"] == rounds);

  REQUIRE(run_ringside(train(folder.file("shards"), {"--shard", "2/2"})).status == 0);
  CHECK(std::filesystem::exists(folder.file("shards/round-0001/part-00002.pos")));
  CHECK_FALSE(std::filesystem::exists(folder.file("shards/round-0001/part-00001.pos")));
  CHECK(run_ringside(train(folder.file("shards"), {"--json"})).json()["rounds"] == rounds);

  const std::string network = folder.file("whole/round-0002.net");
  CHECK(run_ringside({"analyse", "--net", network, "--moves", "321123 321123", "--nodes", "99"}).status == 0);
  CHECK(run_ringside({"analyse", "--net", network, "--game", "rushi", "--nodes", "99"}).status == 2);
}

TEST_CASE("a training folder refuses another game or seed") {
  const TempFolder folder;
  const std::string run = folder.file("run");
  REQUIRE(run_ringside({"train", "--dir", run, "--seed", "1", "--games", "1", "--shard", "1/1"}).status == 0);
  const Outcome other_game = run_ringside({"train", "--dir", run, "--game", "rushi"});
  CHECK(other_game.status == 2);
  CHECK_THAT(other_game.err, ContainsText("holds a run for gyges, not for rushi"));
  CHECK_THAT(run_ringside({"train", "--dir", run, "--seed", "2"}).err, ContainsText("--seed 1, not 2"));
}

}  // namespace
}  // namespace ringside::test
