#include <chrono>
#include <csignal>
#include <filesystem>
#include <nlohmann/json.hpp>
#include <thread>

#include "tests/support/catch.hpp"
#include "tests/support/program.hpp"
#include "tests/support/reference_data.hpp"

namespace ringside::test {
namespace {

using Words = std::vector<std::string>;

Words tune(const std::string& file, int games, const Words& more = {}) {
  Words words = {"tune",    "--out",  file,     "--games", std::to_string(games),
                 "--nodes", "30",     "--hash", "1",       "--threads",
                 "1",       "--rate", "0.2",    "--json"};
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

nlohmann::json stored(const std::string& file) { return nlohmann::json::parse(read_file(file)); }

TEST_CASE("the list gives each constant's meaning, range and value for each game") {
  const nlohmann::json constants = run_ringside({"tune", "--list", "--json"}).json()["constants"];
  const std::string text = run_ringside({"tune", "--list"}).out;
  REQUIRE(constants.size() > 20);
  for (const nlohmann::json& constant : constants) {
    CHECK_THAT(text, ContainsText(constant["meaning"].get<std::string>()));
    for (const char* game : {"gyges", "rushi"}) {
      CHECK(constant["values"][game] >= constant["min"]);
      CHECK(constant["values"][game] <= constant["max"]);
    }
  }
}

TEST_CASE("either search is tuned in either game, and the result plays in a tournament") {
  const std::string game = GENERATE("gyges", "rushi");
  const std::string algorithm = GENERATE("alphabeta", "mcts");
  const TempFolder folder;
  const Outcome outcome =
      run_ringside(tune(folder.file("run"), 4, {"--game", game, "--algorithm", algorithm}));
  REQUIRE(outcome.status == 0);
  CHECK(outcome.json()["games"] == 4);
  CHECK(outcome.json()["constants"] == stored(folder.file("run"))["constants"]);
  CHECK(outcome.json()["constants"][1]["name"] == (algorithm == "mcts" ? "exploration" : "base_cost"));
  CHECK(run_ringside({"tournament", "--game", game, "--player", outcome.json()["player"], "--player",
                      "random", "--games", "2", "--openings", "random", "--out", folder.file("games")})
            .status == 0);
}

TEST_CASE("tuning mends a bad value") {
  const TempFolder folder;
  const Outcome outcome = run_ringside({"tune",
                                        "--game",
                                        "rushi",
                                        "--out",
                                        folder.file("run"),
                                        "--games",
                                        "20",
                                        "--nodes",
                                        "100",
                                        "--hash",
                                        "1",
                                        "--threads",
                                        "1",
                                        "--seed",
                                        "1",
                                        "--rate",
                                        "0.1",
                                        "--player",
                                        "mcts,tune.exploration=1000",
                                        "--constants",
                                        "Exploration:990",
                                        "--json"});
  const nlohmann::json constant = outcome.json()["constants"][0];
  CHECK(constant["start"] == 1000);
  CHECK(constant["value"] < 800);
}

TEST_CASE("a stopped run goes on to the values of a whole one") {
  const TempFolder folder;
  const std::string file = folder.file("stopped");
  Process stopped(ringside_command(tune(file, 40, {"--seed", "3"})));
  while (!std::filesystem::exists(file)) std::this_thread::sleep_for(std::chrono::milliseconds(5));
  std::this_thread::sleep_for(std::chrono::milliseconds(50));
  stopped.signal(SIGINT);
  const Outcome outcome = stopped.finish();
  CHECK(outcome.status == (outcome.json()["games"] == 40 ? 0 : 130));
  CHECK(stored(file)["games"] == outcome.json()["games"]);

  REQUIRE(run_ringside(tune(file, 40, {"--resume"})).status == 0);
  REQUIRE(run_ringside(tune(folder.file("whole"), 40, {"--seed", "3"})).status == 0);
  CHECK(stored(file) == stored(folder.file("whole")));
}

TEST_CASE("shards share one file") {
  const TempFolder folder;
  const std::string file = folder.file("run");
  const auto shard = [&](const char* share) { return tune(file, 12, {"--resume", "--shard", share}); };
  Process first(ringside_command(shard("1/3")));
  CHECK(run_ringside(shard("3/3")).status == 0);
  CHECK(first.finish().status == 0);
  CHECK(stored(file)["games"] == 8);
  CHECK(stored(file)["results"].get<std::string>().find('.') == 1);
  CHECK(run_ringside(shard("2/3")).json()["games"] == 12);
}

TEST_CASE("a run that is refused leaves the file as it was") {
  const TempFolder folder;
  const std::string file = folder.file("run");
  REQUIRE(run_ringside(tune(file, 2, {"--seed", "1"})).status == 0);
  const std::string before = read_file(file);
  const std::vector<std::pair<Words, std::string>> faults = {
      {{}, "add --resume"},
      {{"--resume", "--seed", "2"}, "its seed is 1, not 2"},
      {{"--resume", "--game", "rushi"}, "its game is"},
      {{"--resume", "--constants", "slack"}, "its constants is"},
      {{"--force", "--constants", "luck"}, "no tuned constant"},
      {{"--force", "--constants", "batch"}, "does not change"},
      {{"--force", "--constants", "slack:0"}, "the step of slack"},
      {{"--force", "--player", "tune.base_cost=0"}, "must be from 1"},
      {{"--force", "--player", "random"}, "only alphabeta and mcts"}};
  for (const auto& [words, cause] : faults) {
    const Outcome outcome = run_ringside(tune(file, 2, words));
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, ContainsText(cause));
    CHECK(read_file(file) == before);
  }
  const std::string notes = folder.write("notes", "{}");
  CHECK_THAT(run_ringside(tune(notes, 2, {"--resume"})).err, ContainsText("holds something else"));
  CHECK(read_file(notes) == "{}");
}

}  // namespace
}  // namespace ringside::test
