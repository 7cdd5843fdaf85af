#include <filesystem>
#include <nlohmann/json.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/program.hpp"

namespace ringside::test {
namespace {

constexpr const char* kGame = "[South \"<b>Ann</b>\"]\n1. 123321 213312\n2. 11-21 {quiet} 66-55\n0-1\n";

Outcome review(std::vector<std::string> arguments, std::string_view input = kGame) {
  arguments.insert(arguments.begin(), {"review", "--nodes", "2000", "--threads", "1", "--seed", "1"});
  return run_ringside(arguments, input);
}

TEST_CASE("review --json gives each move a score, a best move and a judgement, the same each time") {
  const Outcome outcome = review({"-", "--json"});
  REQUIRE(outcome.status == 0);
  const nlohmann::json json = outcome.json();
  CHECK(json["result"] == "0-1");
  REQUIRE(json["moves"].size() == 4);
  CHECK(json["moves"][3]["move"] == "f6-e5");
  for (const nlohmann::json& move : json["moves"]) {
    CHECK(move["score"].size() == 1);
    CHECK((move["judgement"] == "best") == (move["best"] == move["move"]));
  }
  CHECK(review({"-", "--json"}).out == outcome.out);
}

TEST_CASE("the text says who has a forced win in the last position") {
  const Outcome outcome =
      review({"-", "--position", "000000/000000/121100/223312/003300/000000 s"}, "c3xd4-e5");
  CHECK_THAT(outcome.out, ContainsText("win in 3") && ContainsText("South has a forced win in 2 plies"));
}

TEST_CASE("the page stands alone, with a graph and a board for each move, and names stay text") {
  const TempFolder folder;
  REQUIRE(review({"-", "--html", folder.file("game.html")}).status == 0);
  const std::string page = read_file(folder.file("game.html"));
  CHECK_THAT(page, ContainsText("<polyline") && ContainsText("href=\"#move-4\"") &&
                       ContainsText("id=\"move-4\"") && ContainsText("class=\"board\""));
  CHECK_THAT(page, ContainsText("&lt;b&gt;Ann") && !ContainsText("<b>Ann"));
  CHECK_THAT(page, !ContainsText("://") && !ContainsText("<script"));
}

TEST_CASE("the page never replaces the game, even by a link or by force") {
  const TempFolder folder;
  const std::string game = folder.write("game.txt", kGame);
  std::filesystem::create_symlink(game, folder.file("link.html"));
  CHECK(review({game, "--html", game, "--force"}).status == 2);
  CHECK(review({game, "--html", folder.file("link.html"), "--force"}).status == 2);
  CHECK(read_file(game) == kGame);
}

TEST_CASE("the page replaces an earlier page, but another game only by force") {
  const TempFolder folder;
  const std::string other = folder.write("g1.txt", kGame);
  const std::string game = folder.write("g2.txt", kGame);
  std::filesystem::create_symlink(other, folder.file("link.html"));
  CHECK(review({"--html", other, game}).status == 2);
  CHECK(review({"--html", folder.file("link.html"), game}).status == 2);
  CHECK(read_file(other) == kGame);
  CHECK(review({"--html", other, game, "--force"}).status == 0);
  CHECK(review({"--html", other, game}).status == 0);
}

TEST_CASE("by default a review is the same each time") {
  const auto once = [] { return run_ringside({"review", "-", "--json"}, "b1-b2n b5-b4s").out; };
  CHECK(once() == once());
}

TEST_CASE("review --all sums up each player, with any number of threads, and goes on after a bad game") {
  const TempFolder folder;
  const std::string games = folder.file("games.jsonl");
  REQUIRE(run_ringside({"tournament", "--player", "name=weak,algorithm=random", "--player",
                        "name=strong,nodes=500", "--games", "6", "--seed", "1", "--out", games})
              .status == 0);
  const auto all = [&](const std::string& threads) {
    return run_ringside({"review", "-", "--all", "--nodes", "500", "--threads", threads, "--json"},
                        read_file(games) + R"({"format":1,"moves":["a9"]})");
  };
  const Outcome outcome = all("1");
  CHECK(outcome.status == 2);
  CHECK(all("3").out == outcome.out);
  const nlohmann::json json = outcome.json();
  REQUIRE(json["games"].size() == 6);
  CHECK(json["skipped"][0]["index"] == 6);
  const nlohmann::json &strong = json["players"][0], &weak = json["players"][1];
  CHECK(strong["games"] == 6);
  CHECK(strong["accuracy"] > weak["accuracy"]);
  int uncounted = 0;
  for (const auto& game : json["games"]) uncounted += static_cast<int>(game["moves"].size());
  for (const auto& player : json["players"]) {
    for (const auto& count : player["judgements"]) uncounted -= count.get<int>();
  }
  CHECK(uncounted == 0);
}

TEST_CASE("review --all gives each player's results by set-up") {
  const nlohmann::json players = review({"-", "--all", "--json"}).json()["players"];
  CHECK(players[0]["setups"].dump() == R"([{"draws":0,"games":1,"losses":1,"setup":"123321","wins":0}])");
  CHECK(players[1]["name"] == "North");
  CHECK(players[1]["setups"][0]["wins"] == 1);
}

TEST_CASE("a missed win becomes a puzzle that play loads") {
  const TempFolder folder;
  const std::string file = folder.file("mine.jsonl");
  const std::string game = "South: Ann\n000000/000000/121100/223312/003300/000000 s\nc3xd4-a1";
  REQUIRE(review({"-", "--all", "--puzzles", file, "--player", "Ben"}, game).status == 0);
  CHECK_FALSE(std::filesystem::exists(file));
  REQUIRE(review({"-", "--all", "--puzzles", file, "--player", "Ann"}, game).status == 0);
  CHECK(review({"-", "--puzzles", file}, game).status == 0);
  CHECK_THAT(run_ringside({"play", "--puzzle", file}, "c3xd4-e5\n").out,
             ContainsText("South wins in 2 moves") && ContainsText("Right."));
  CHECK(review({"-", "--puzzles", folder.write("game.txt", game)}, game).status == 2);
}

TEST_CASE("a missed defence becomes a puzzle that the one saving move solves") {
  const TempFolder folder;
  const std::string file = folder.file("mine.jsonl");
  REQUIRE(review({"-", "--puzzles", file}, "000000/120001/201120/030303/020300/000000 n\nb5-a6").status == 0);
  CHECK_THAT(run_ringside({"play", "--puzzle", file}, "b5-a6\nb5-f1\n").out,
             ContainsText("only one defence") && ContainsText("b5-a6 loses: South answers") &&
                 ContainsText("Solved!"));
}

TEST_CASE("a fault has its reason in the text, the page and the JSON") {
  const TempFolder folder;
  const std::string game = "000000/000000/121100/223312/003300/000000 s\nc3xd4-a1";
  const nlohmann::json reason = review({"-", "--json"}, game).json()["moves"][0]["reasons"][0];
  CHECK(reason["kind"] == "missed-win");
  CHECK(reason["line"][0] == "c3xd4-e5");
  const auto has_reason = ContainsText("South could force a win in 3 plies with c3xd4-e5");
  CHECK_THAT(review({"-", "--html", folder.file("game.html")}, game).out, has_reason && ContainsText("⇑"));
  CHECK_THAT(read_file(folder.file("game.html")), has_reason);
}

TEST_CASE("an illegal move is named with its number and the rule it breaks") {
  const Outcome outcome = review({"-", "--json"}, "321123 321123\na1-a6");
  CHECK(outcome.status == 2);
  CHECK(outcome.out.empty());
  CHECK_THAT(outcome.err, ContainsText("line 2: move 3") && ContainsText("jumps exactly 3 steps"));
}

TEST_CASE("a saved review loads whole, with the game's comments and sidelines") {
  const TempFolder folder;
  const std::string saved = folder.file("saved.jsonl");
  const std::string game = "000000/000000/121100/223312/003300/000000 s\nc3xd4-a1 {<b>oops</b>} (c3xd4-e5)";
  const nlohmann::json first = review({"-", "--json", "--save", saved}, game).json();
  CHECK(first["comments"][0]["sidelines"][0] == "c3xd4-e5");
  CHECK(run_ringside({"review", saved, "--json"}).json() == first);
  CHECK(run_ringside({"review", saved, "--all", "--json"}).json()["games"][0] == first);

  const Outcome loaded = run_ringside({"review", saved, "--html", folder.file("game.html")});
  CHECK(loaded.out == review({"-"}, game).out);
  CHECK_THAT(loaded.out,
             ContainsText("1. c3xd4-a1: <b>oops</b>") && ContainsText("Instead of 1. c3xd4-a1: c3xd4-e5"));
  CHECK_THAT(loaded.err, ContainsText("read from the file"));
  CHECK_THAT(read_file(folder.file("game.html")), ContainsText("&lt;b&gt;oops"));
  CHECK(review({saved}).err.empty());

  for (const auto& more : {std::vector<std::string>{"import"}, {"review", "--all"}}) {
    const std::string copy = folder.file(more[0]);
    std::vector<std::string> command = more;
    command.insert(command.end(), {saved, more.size() == 1 ? "--out" : "--save", copy});
    CHECK(run_ringside(command).status == 0);
    CHECK(read_file(copy) == read_file(saved));
  }
  CHECK(review({"-", "--save", saved}).status == 2);
}

}  // namespace
}  // namespace ringside::test
