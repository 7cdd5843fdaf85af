#include <csignal>
#include <filesystem>
#include <nlohmann/json.hpp>
#include <set>

#include "tests/support/catch.hpp"
#include "tests/support/program.hpp"
#include "tests/support/reference_data.hpp"

// The commands that look at positions: moves, perft and analyse.
namespace ringside::test {
namespace {

using nlohmann::json;
using Words = std::vector<std::string>;

const std::string kGyges = "321123/000000/000000/000000/000000/321123 s";
const std::string kRushi = "NCXXCN/....../....../....../scxxcs b Aa - 0";
const std::string kWinInOne = "000000/000000/000000/000000/122233/112331 s";

Words operator+(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

json answer(const Words& words) {
  const Outcome outcome = run_ringside(words + Words{"--json"});
  REQUIRE(outcome.err.empty());
  REQUIRE(outcome.status == 0);
  return outcome.json();
}

Words each_command() {
  return GENERATE(Words{"moves"}, Words{"perft", "--depth", "1"}, Words{"analyse", "--nodes", "50"});
}

TEST_CASE("moves gives the reference answers") {
  const std::string game = GENERATE("gyges", "rushi");
  const json row = reference_json(game + "-moves.jsonl").front();
  const json listed = answer({"moves", "--position", row["position"]});
  const std::string expected = row["moves"].dump();
  CHECK(listed["position"] == row["position"]);
  CHECK(listed["result"].is_null());
  CHECK(std::to_string(listed["moves"].size()) == reference_table(game + "-perft.tsv").front().at("depth1"));
  for (const json& legal : listed["moves"]) CHECK_THAT(expected, ContainsText(legal["move"]));
  const json last = listed["moves"].back();
  CHECK(answer({"moves", "--position", row["position"], "--moves", last["move"]})["position"] ==
        last["position"]);
}

TEST_CASE("there is no position after a goal, but a result") {
  const json moves = answer({"moves", "--position", kWinInOne})["moves"];
  CHECK(std::count(moves.begin(), moves.end(), json{{"move", "a5-goal"}, {"position", nullptr}}) == 1);
  const Words finished = {"--position", kWinInOne, "--moves", "a5-goal"};
  CHECK(answer(Words{"moves"} + finished) ==
        json{{"position", nullptr}, {"result", "1-0"}, {"moves", json::array()}});
  const json analysis = answer(Words{"analyse"} + finished);
  CHECK(analysis["result"] == "1-0");
  CHECK(analysis.at("move").is_null());
}

TEST_CASE("the variant flags change the rules") {
  CHECK(answer({"perft", "--depth", "1"})["nodes"] == 83160);
  CHECK(answer({"perft", "--depth", "2", "--setup-rows", "1"})["nodes"] == 90 * 90);
  const Words perft = {"perft", "--depth", "1", "--position", kGyges};
  CHECK(answer(perft + Words{"--allow-null-moves"})["nodes"] > answer(perft)["nodes"]);
}

TEST_CASE("moves are split at commas or line ends if there are any, else at spaces") {
  const std::string moves =
      GENERATE("321123 321123 a1-a4", "321123, 321123, A1 A4", "321123\r\n321123\r\na1 → a4\r\n");
  CHECK(answer({"moves", "--moves", moves})["position"] == "021123/000000/000000/300000/000000/321123 n");
}

TEST_CASE("threads do not pile up over many positions") {
  Process process(ringside_command({"perft", "--depth", "2", "--threads", "2", "--input", "-", "--json"}));
  for (int line = 0; line < 300; ++line) {
    process.send("321123/000000/000000/000000/000000/321123 s\n");
    process.read_until("\n");
  }
  const std::filesystem::directory_iterator threads("/proc/" + std::to_string(process.id()) + "/task");
  CHECK(std::distance(threads, {}) <= 3);
}

TEST_CASE("perft gives the reference counts on any number of threads, and divides them") {
  const std::string game = GENERATE("gyges", "rushi");
  const std::string threads = GENERATE("1", "3");
  const auto row = reference_table(game + "-perft.tsv").back();
  const json count =
      answer({"perft", "--position", row.at("position"), "--depth", "2", "--threads", threads, "--divide"});
  CHECK(count["nodes"].dump() == row.at("depth2"));
  CHECK(std::to_string(count["moves"].size()) == row.at("depth1"));
  CHECK(count["depth"] == 2);
  CHECK(count["seconds"] >= 0);
  CHECK(answer({"perft", "--game", game, "--depth", "0"})["nodes"] == 1);
}

TEST_CASE("analyse gives legal lines to different positions, the same each time") {
  const std::string position = GENERATE(kGyges, kRushi);
  const std::string algorithm = GENERATE("alphabeta", "mcts");
  const Words flags = {"--position", position, "--algorithm", algorithm, "--lines", "3",
                       "--nodes",    "3000",   "--threads",   "1",       "--seed",  "7"};
  json first = answer(Words{"analyse"} + flags);
  CHECK(first["move"] == first["pv"][0]);
  CHECK(first["score"] == first["lines"][0]["score"]);
  CHECK(first["score"].size() == 1);
  CHECK(first["depth"] >= 1);
  CHECK(first["nodes"] > 0);

  std::set<json> reached;
  for (const json& line : first["lines"]) {
    std::string moves;
    for (const std::string move : line["pv"]) moves += move + ' ';
    answer({"moves", "--position", position, "--moves", moves});
    reached.insert(answer({"moves", "--position", position, "--moves", line["move"]})["position"]);
  }
  CHECK(reached.size() == 3);

  json second = answer(Words{"analyze"} + flags);
  CHECK(first.erase("seconds") + second.erase("seconds") == 2);
  CHECK(first == second);
}

TEST_CASE("a ring that can enter the goal now wins in 1") {
  CHECK(answer({"analyse", "--position", kWinInOne})["score"] == json{{"win_in", 1}});
}

TEST_CASE("a bad line of --input is answered in its place, and the other lines still are") {
  const std::string input = "# positions\n" + kGyges + "\n\nnonsense\n" + kRushi;
  const Outcome outcome = run_ringside(each_command() + Words{"--input", "-", "--json"}, input);
  const std::vector<json> answers = outcome.json_lines();
  REQUIRE(answers.size() == 3);
  CHECK(answers[0]["position"] == kGyges);
  CHECK(answers[1]["line"] == 4);
  CHECK_THAT(answers[1]["error"].get<std::string>(), ContainsText("'nonsense'"));
  CHECK(answers[2]["position"] == kRushi);
  CHECK_THAT(outcome.err, ContainsText("standard input, line 4"));
  CHECK(outcome.status == 2);
}

TEST_CASE("--input reads files as people save them") {
  const TempFolder folder;
  const std::string path =
      folder.write("in.txt", "\xEF\xBB\xBF# caf\xC3\xA9\r\n\t" + kGyges + " # first\r\n\r\n" + kRushi);
  const Outcome outcome = run_ringside({"moves", "--input", path, "--json"});
  CHECK(outcome.status == 0);
  CHECK(outcome.out == run_ringside({"moves", "--input", "-", "--json"}, kGyges + '\n' + kRushi + '\n').out);
}

TEST_CASE("a line from a pipe is answered before the next has come, and Ctrl-C ends the wait") {
  Process process(ringside_command(each_command() + Words{"--input", "-", "--json"}));
  process.send(kRushi + '\n');
  CHECK(json::parse(process.read_until("\n"))["position"] == kRushi);
  process.signal(SIGINT);
  CHECK(process.finish().status == 130);
}

TEST_CASE("Ctrl-C makes analyse print what it has found") {
  Process process(ringside_command({"analyse", "--game", "rushi", "--time", "1000", "--json"}),
                  {.terminal = true});
  process.read_until("Depth ");
  process.signal(SIGINT);
  const Outcome outcome = process.finish();
  CHECK(outcome.status == 130);
  CHECK(json::parse(outcome.out.substr(outcome.out.find('{')))["move"].is_string());
}

TEST_CASE("Ctrl-C leaves perft without a count, since it would be wrong") {
  Process process(ringside_command({"perft", "--depth", "30", "--input", "-", "--json"}));
  process.send("nonsense\n" + kGyges + '\n');
  process.read_until("\n");
  process.signal(SIGINT);
  const Outcome outcome = process.finish();
  CHECK(outcome.status == 130);
  CHECK(outcome.json_lines().size() == 1);
}

TEST_CASE("a Rushi position that cannot be is refused with the reason") {
  const auto [position, reason] = GENERATE(table<std::string, std::string>(
      {{"NCXXC./....../....../....../scxxcs b Aa - 0", "Blue has 5 pieces on the board"},
       {"NCXXCN/....../...c../....../scxxcs b Aa - 0", "Green has 7 pieces on the board"},
       {"NCXXCN/....../....../....../scxxcs b A - 0", "one piece in hand"},
       {"NCXXC./....../L...../....../scxxcs b Aa - 0", "piece on a3 is locked"},
       {"NCXXC./....../....../s...../Ncxxcs b Aa - 0", "piece on a5 is on its far row"},
       {"llllll/....../....../....../LLLLLL b Aa - 0", "both sides have six locked"}}));
  const Outcome outcome = run_ringside({"moves", "--position", position});
  CHECK(outcome.status == 2);
  CHECK_THAT(outcome.err, ContainsText(reason));
}

}  // namespace
}  // namespace ringside::test
