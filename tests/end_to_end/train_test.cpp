#include <csignal>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/program.hpp"
#include "tests/support/reference_data.hpp"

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
  CHECK_THAT(other_game.err, ContainsText(R"(its game is "gyges", not "rushi")"));
  CHECK_THAT(run_ringside({"train", "--dir", run, "--seed", "2"}).err, ContainsText("seed is 1, not 2"));
}

TEST_CASE("a training folder refuses another first network") {
  const TempFolder folder;
  const auto go_on = [&](const std::string& net) {
    return run_ringside({"train", "--dir", folder.path(), "--net", net, "--games", "0", "--shard", "1/1"});
  };
  const std::string built_in = source_path("data/networks/gyges.net");
  const bool from_hand = GENERATE(true, false);
  const std::string first = from_hand ? "hand" : built_in;
  REQUIRE(go_on(first).status == 0);
  CHECK(go_on(first).status == 0);
  const Outcome other = go_on(from_hand ? built_in : "hand");
  CHECK(other.status == 2);
  CHECK_THAT(other.err, ContainsText("began with network"));
}

TEST_CASE("training replaces no network that is not from its own run") {
  const TempFolder folder;
  const std::string bytes = read_file(source_path("data/networks/gyges.net"));
  const std::string net = folder.write(GENERATE("best.net", "round-0000.net", "round-0001.net"), bytes);
  const Outcome outcome = run_ringside(train(folder.path()));
  CHECK(outcome.status == 2);
  CHECK_THAT(outcome.err, ContainsText("training.json is not there"));
  CHECK(read_file(net) == bytes);
  CHECK_FALSE(std::filesystem::exists(folder.file("training.json")));
}

TEST_CASE("training replaces neither its input nor a file that is no network") {
  const TempFolder folder;
  REQUIRE(run_ringside({"train", "--dir", folder.path(), "--games", "0", "--shard", "1/1"}).status == 0);
  const std::string best = folder.write("best.net", read_file(folder.file("round-0000.net")));
  CHECK_THAT(run_ringside({"train", "--dir", folder.path(), "--games", "0", "--net", best}).err,
             ContainsText("also uses"));
  folder.write("best.net", "notes");
  CHECK_THAT(run_ringside({"train", "--dir", folder.path(), "--games", "0"}).err,
             ContainsText("holds something else"));
}

TEST_CASE("a training folder of the first release goes on, with its positions") {
  const TempFolder folder;
  std::filesystem::copy(source_path("tests/release/training"), folder.path(),
                        std::filesystem::copy_options::recursive);
  // The round's own network is too large to keep here.
  folder.write("round-0001.net", read_file(source_path("data/networks/rushi.net")));
  const nlohmann::json before = nlohmann::json::parse(read_file(folder.file("training.json")));
  const nlohmann::json after =
      run_ringside({"train", "--dir", folder.path(), "--net", "hand", "--rounds", "2", "--games", "0",
                    "--nodes", "10", "--match-games", "2", "--json"})
          .json();
  CHECK(after["seed"] == before["seed"]);
  CHECK(after["rounds"][0] == before["rounds"][0]);
  CHECK(after["rounds"][1]["window"] == before["rounds"][0]["positions"]);
}

}  // namespace
}  // namespace ringside::test
