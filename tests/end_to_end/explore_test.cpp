#include <nlohmann/json.hpp>
#include <set>

#include "tests/support/catch.hpp"
#include "tests/support/program.hpp"
#include "tests/support/reference_data.hpp"

namespace ringside::test {
namespace {

using nlohmann::json;
using Words = std::vector<std::string>;

json json_of(Words command, const Words& more = {}) {
  command.insert(command.end(), more.begin(), more.end());
  command.emplace_back("--json");
  const Outcome outcome = run_ringside(command);
  INFO(outcome.err);
  REQUIRE(outcome.status == 0);
  return outcome.json();
}

TEST_CASE("every command names the same best reply, and gives it the same score") {
  const auto [rows, rank] = GENERATE(table<std::string, int>({{"1", 1}, {"2", 1}, {"2", 2000}}));
  const json row =
      json_of({"openings", "--setup-rows", rows, "--top", std::to_string(rank)})["setups"].back();
  const std::string setup = row["setup"];
  const std::string reply = row["best_reply"];
  const Words flags = {"--setup-rows", rows, "--nodes", "300", "--threads", "1"};
  CAPTURE(setup);

  const json report = json_of({"openings", "--setup", setup, "--max-plies", "1"}, flags);
  CHECK(report["setups"][0] == row);
  const json against = report["best_replies"][0];
  CHECK(against["setup"] == reply);
  CHECK(against["side"] == "North");
  CHECK(against["score"].get<double>() == Approx(1 - row["score"].get<double>()));
  const json explored = json_of({"explore", "--moves", setup}, flags)["moves"][0];
  CHECK(explored["move"] == reply);
  CHECK(explored["score"] == against["score"]);
  const json analysed = json_of({"analyse", "--moves", setup}, flags);
  CHECK(analysed["pv"] == explored["pv"]);
  CHECK(analysed["score"]["value"].get<double>() == Approx(against["score"].get<double>()).margin(0.001));
  CHECK_THAT(run_ringside({"play", "--setup-rows", rows, "--moves", setup, "--side", "second"}, "hint\n").out,
             ContainsText("Hint: " + reply));
}

TEST_CASE("every command names the same best set-up") {
  const std::string rows = GENERATE("1", "2");
  const Words flags = {"--setup-rows", rows, "--nodes", "100"};
  const json best = json_of({"openings"}, flags)["setups"][0]["setup"];
  CHECK(json_of({"explore"}, flags)["moves"][0]["move"] == best);
  CHECK(json_of({"analyse"}, flags)["move"] == best);
}

TEST_CASE(
    "a move has the results of the games that made it, in the mirror too, and by any rule on null moves") {
  const TempFolder folder;
  const auto game = [&](const std::string& name, const std::string& moves, const std::string& result,
                        bool null_moves) {
    const std::string list = folder.write(name + ".txt", moves + ' ' + result + '\n');
    Words import = {"import", list, "--setup-rows", "1", "--out", folder.file(name)};
    if (null_moves) import.emplace_back("--allow-null-moves");
    json_of(import);
    return folder.file(name);
  };
  const Words files = {"--games", game("a", "112233 321132 a1-a2", "1-0", false),
                       game("b", "332211 231123 f1-f2", "0-1", true),
                       game("c", "112233 321132 b1-b2", "1/2-1/2", false), folder.file("a")};
  const auto record_of = [&](const std::string& moves, const std::set<std::string>& either) {
    const json explored = json_of({"explore", "--moves", moves, "--top", "2", "--nodes", "200"}, files);
    for (const json& row : explored["moves"]) {
      if (either.contains(row["move"]))
        return json{row["record"]["wins"], row["record"]["draws"], row["record"]["losses"]};
    }
    return json();
  };
  CHECK(record_of("", {"112233", "332211"}) == json{1, 1, 1});
  CHECK(record_of("332211", {"231123"}) == json{1, 1, 1});
  CHECK(record_of("112233 321132", {"a1-a2"}) == json{1, 0, 1});
  CHECK(record_of("332211 231123", {"e1-e2"}) == json{0, 1, 0});
}

TEST_CASE("the games of a match count for their set-ups, and for Rushi's first moves") {
  const TempFolder folder;
  const Words flags =
      GENERATE(Words{"tournament", "--player", "random", "--player", "random"},
               Words{"selfplay", "--player", "random", "--game", "rushi", "--openings", "start"});
  json_of(flags, {"--games", "6", "--seed", "1", "--out", folder.file("games")});
  const json explored = json_of({"explore", "--games", folder.file("games"), "--nodes", "500", "--csv",
                                 folder.file("csv"), "--html", folder.file("html")});
  int games = 0;
  for (const json& row : explored["moves"]) games += row["games"].get<int>();
  CHECK(games == 6);
  CHECK(lines_of(read_file(folder.file("csv"))).size() == 1 + explored["moves"].size());
  CHECK_THAT(read_file(folder.file("html")), ContainsText("Main line: ") && ContainsText("<svg"));
  CHECK(run_ringside({"explore", "--games", folder.file("games"), "--csv", folder.file("games"), "--force"})
            .status == 2);
}

TEST_CASE("a line is deepened in shards into a book of one's own, which other commands read") {
  const TempFolder folder;
  const Words line = {"--moves", "321123 321132 c1-c2 c6-c5 d1-d2"};
  const auto deepen = [&](Words more) {
    more.insert(more.end(), line.begin(), line.end());
    return json_of({"deepen", "--opening-book", "none", "--nodes", "40", "--out", folder.path()}, more);
  };
  const json first = deepen({"--shard", "1/2", "--count", "10"});
  CHECK(first["new_positions"] > 0);
  const json second = deepen({"--shard", "2/2", "--count", "10"});
  const json whole = deepen({"--count", "0"});
  CHECK(whole["positions"] >= second["positions"]);
  const std::string book = whole["book"];
  const std::string bytes = read_file(book);
  CHECK(deepen({"--count", "0"})["new_positions"] == 0);
  CHECK(read_file(book) == bytes);

  CHECK(json_of({"explore", "--nodes", "10"}, line)["book_moves"] == 0);
  CHECK(json_of({"explore", "--opening-book", book}, line)["moves"][0]["pv"] == whole["pv"]);
  CHECK(json_of({"analyse", "--opening-book", book, "--nodes", "10"}, line)["from_book"] == true);

  folder.write("gyges.book", bytes.substr(0, 100));
  CHECK_THAT(run_ringside({"explore", "--opening-book", book}).err,
             ContainsText("gyges.book: the file is damaged"));
  CHECK(run_ringside({"deepen", "--out", folder.path()}).status == 2);
  CHECK(read_file(book).size() == 100);
}

TEST_CASE("a player can do without the book") {
  const TempFolder folder;
  json_of({"tournament", "--player", "name=with,nodes=50", "--player", "name=without,nodes=50,book=none",
           "--openings", "start", "--games", "2", "--max-plies", "2", "--out", folder.file("games")});
  for (const std::string& line : lines_of(read_file(folder.file("games")))) {
    const json game = json::parse(line);
    CHECK((game["notes"][0]["nodes"] == 0) == (game["first"] == "with"));
  }
}

TEST_CASE("default self-play covers many set-ups") {
  const TempFolder folder;
  json_of({"selfplay", "--games", "60", "--max-plies", "1", "--seed", "1", "--out", folder.file("games")});
  std::set<std::string> setups;
  for (const std::string& line : lines_of(read_file(folder.file("games"))))
    setups.insert(json::parse(line)["moves"][0]);
  CHECK(setups.size() >= 25);
}

}  // namespace
}  // namespace ringside::test
