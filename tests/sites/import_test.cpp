#include <nlohmann/json.hpp>

#include "tests/sites/site_writers.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/program.hpp"

namespace ringside::test {
namespace {

struct Exports {
  Random random{3};
  GameRecord game = reference::random_site_game(random, false);
  TempFolder folder;
  std::string item = reference::as_abstract_play(game, true);
  std::string json = folder.write("a.json", R"([{"header":{"game":{"name":"Go"}}},)" + item + "]");
  std::string sgf = folder.write("b.sgf", reference::as_boardspace(game, false, random));
  std::string list = folder.write("c.txt", reference::as_gyges_online(game, true, "\n"));
  std::string out = folder.file("games.jsonl");
};

TEST_CASE_METHOD(Exports, "import writes the games of all sites as one game file") {
  const Outcome outcome = run_ringside({"import", json, sgf, list, "-", "--out", out, "--json"}, "b1-b2n");
  CHECK(outcome.status == 0);
  CHECK(outcome.json()["games"] == 4);
  REQUIRE(outcome.json()["skipped"].size() == 1);
  CHECK(outcome.json()["skipped"][0]["file"] == json);
  const auto games = Outcome{.out = read_file(out)}.json_lines();
  REQUIRE(games.size() == 4);
  for (const int id : {0, 1, 2}) {
    CHECK(games[id]["id"] == id);
    CHECK(games[id]["moves"] == game.moves);
  }
  CHECK(games[1]["date"] == "2026-03-02");
  CHECK(games[3]["game"] == "rushi");
}

TEST_CASE_METHOD(Exports, "import keeps the good games of bad input, and replaces no file unasked") {
  const Outcome outcome =
      run_ringside({"import", folder.file("missing"), "-", sgf, "--out", out}, "123321 a9");
  CHECK(outcome.status == 2);
  CHECK_THAT(outcome.err, ContainsText("missing") && ContainsText("line 1: move 2"));
  const std::string written = read_file(out);
  CHECK(Outcome{.out = written}.json_lines().size() == 1);
  CHECK(run_ringside({"import", json, "--out", out}).status == 2);
  CHECK(run_ringside({"import", out, json, "--out", out, "--force"}).status == 2);
  CHECK(run_ringside({"import", "-", "--out", out, "--force"}, "no games").status == 2);
  CHECK(read_file(out) == written);
}

TEST_CASE_METHOD(Exports, "review, play and standings read an export as it comes") {
  for (const std::string& path : {json, sgf, list}) {
    CHECK(run_ringside({"review", path, "--nodes", "50", "--json"}).json()["moves"].size() ==
          game.moves.size());
    CHECK(run_ringside({"play", "--load", path}, "quit\n").status == 0);
    const bool has_result = path != list || game.replay().ending();
    CHECK(run_ringside({"standings", path, "--json"}).json()["games"] == (has_result ? 1 : 0));
  }
}

TEST_CASE_METHOD(Exports, "standings counts a game once, however many downloads have it") {
  const std::string other = reference::as_abstract_play(reference::random_site_game(random, true), false);
  const std::string later = folder.write("later.json", "[" + other + "," + item + "]");
  const Outcome outcome = run_ringside({"standings", json, later, "--json"});
  CHECK(outcome.json()["games"] == 2);
  CHECK_THAT(outcome.err, ContainsText("skipped 1 game of another kind"));
}

}  // namespace
}  // namespace ringside::test
