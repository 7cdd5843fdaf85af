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

TEST_CASE("an illegal move is named with its number and the rule it breaks") {
  const Outcome outcome = review({"-", "--json"}, "321123 321123\na1-a6");
  CHECK(outcome.status == 2);
  CHECK(outcome.out.empty());
  CHECK_THAT(outcome.err, ContainsText("line 2: move 3") && ContainsText("jumps exactly 3 steps"));
}

}  // namespace
}  // namespace ringside::test
