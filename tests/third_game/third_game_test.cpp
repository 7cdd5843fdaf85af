// The recipe of docs/adding-a-game.md, followed for Nim. The side to move loses when the heap is a multiple
// of four, and otherwise wins by making it one.
#include <nlohmann/json.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/program.hpp"
#include "tests/support/reference_data.hpp"

namespace ringside::test {
namespace {

using nlohmann::json;

Outcome run_with_nim(std::vector<std::string> words, std::string_view input = "") {
  words.insert(words.begin(), RINGSIDE_WITH_NIM);
  Outcome outcome = run_command(words, input);
  INFO(outcome.err);
  REQUIRE(outcome.status == 0);
  return outcome;
}

std::string heap(int stones) { return "heap " + std::to_string(stones) + " left"; }

/// How long the game lasts with the best play.
int plies_left(int stones) { return stones / 4 * 2 + (stones % 4 == 0 ? 0 : 1); }

TEST_CASE("both searches find the third game's wins and losses") {
  const std::string algorithm = GENERATE("alphabeta", "mcts");
  const int stones = GENERATE(range(1, 14));
  CAPTURE(algorithm, stones);
  const json answer = run_with_nim({"analyse", "--position", heap(stones), "--algorithm", algorithm,
                                    "--nodes", "20000", "--threads", "1", "--json"})
                          .json();
  const bool wins = stones % 4 != 0;
  CHECK(answer["score"] == json{{wins ? "win_in" : "loss_in", plies_left(stones)}});
  if (wins) CHECK(answer["move"] == "take" + std::to_string(stones % 4));
}

TEST_CASE("the solver proves the third game's results, and verify accepts the proofs") {
  const int stones = GENERATE(range(14, 22));
  CAPTURE(stones);
  const TempFolder folder;
  const std::string proof = folder.file("proof.json");
  const json answer = run_with_nim({"solve", "--position", heap(stones), "--proof", proof, "--json"}).json();
  CHECK(answer["verdict"] == (stones % 4 == 0 ? "loss" : "win"));
  CHECK(answer["plies"] == plies_left(stones));
  run_with_nim({"verify", proof});
}

TEST_CASE("in a match of the third game, whichever search moves first wins") {
  const TempFolder folder;
  const std::string file = folder.file("games.jsonl");
  run_with_nim({"tournament", "--game", "nim", "--player", "alphabeta,nodes=20000", "--player",
                "mcts,nodes=20000", "--openings", "start", "--games", "2", "--seed", "1", "--out", file});
  const std::vector<json> games = json_lines_of(read_file(file));
  REQUIRE(games.size() == 2);
  CHECK(games[0]["first"] == games[1]["second"]);
  for (const json& game : games) {
    CHECK(game["game"] == "nim");
    CHECK(game["result"] == "1-0");
  }
  CHECK(run_with_nim({"standings", file, "--json"}).json()["games"] == 2);
  CHECK_THAT(run_with_nim({"review", file, "--id", "0", "--nodes", "1000"}).out, ContainsText("take1"));
}

TEST_CASE("a person plays the third game on its own board") {
  // Whatever the computer leaves of four stones, the first legal one of the last three moves takes it all.
  const Outcome outcome = run_with_nim({"play", "--position", heap(6)}, "take2\ntake3\ntake2\ntake1\n");
  CHECK_THAT(outcome.out, ContainsText("o   o   o   o   o   o   ·") && ContainsText("Left wins"));
}

TEST_CASE("a third game changes nothing for the others") {
  const std::string game = GENERATE("gyges", "rushi");
  const std::vector<std::string> words = {"moves", "--game", game, "--setup-rows", "1", "--json"};
  CHECK(run_with_nim(words).out == run_ringside(words).out);
}

}  // namespace
}  // namespace ringside::test
