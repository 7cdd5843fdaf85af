#include <filesystem>
#include <nlohmann/json.hpp>
#include <set>
#include <sstream>

#include "tests/support/catch.hpp"
#include "tests/support/program.hpp"
#include "tests/support/reference_data.hpp"

namespace ringside::test {
namespace {

using nlohmann::json;
using Words = std::vector<std::string>;

Words operator+(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Outcome openings(const Words& flags) { return run_ringside(Words{"openings"} + flags); }

json answer(const Words& flags) {
  const Outcome outcome = openings(flags + Words{"--json"});
  INFO(outcome.err);
  REQUIRE(outcome.status == 0);
  return outcome.json();
}

void check_ranking(const json& rows) {
  double last = 1;
  bool guessed = false;
  std::set<std::string> seen;
  for (const json& row : rows) {
    INFO(row.dump());
    CHECK(seen.insert(row["setup"]).second);
    CHECK(row["score"] <= last);
    last = row["score"];
    CHECK((row["basis"] == "proof") == !row["proven"].is_null());
    CHECK((row["basis"] == "games") == (row["games"] > 0));
    CHECK(row["interval"].is_null() == (row["games"] == 0));
    CHECK(row["best_reply"].is_string());
    CHECK_FALSE((guessed && row["basis"] == "search"));
    guessed = guessed || row["basis"] == "network";
  }
}

TEST_CASE("South's set-ups are ranked, best first, with the basis of each score") {
  const json home_row = answer({"--setup-rows", "1", "--top", "0"});
  CHECK(home_row["setups"].size() == 90);
  check_ranking(home_row["setups"]);

  const json two_rows = answer({"--top", "300"});
  CHECK(two_rows["total"] == 83160);
  CHECK(two_rows["setups"][0]["basis"] == "search");
  CHECK(answer({"--table", source_path("data/openings/two-rows.table")})["setups"][0]["basis"] == "games");
  check_ranking(two_rows["setups"]);
  CHECK_THAT(openings({}).out, ContainsText(two_rows["table"]["network"]) && ContainsText("a b c d e f"));
}

TEST_CASE("every reply is solved, and those that win or lose are proofs") {
  const json replies = answer({"--against", "000000/321123", "--nodes", "2000", "--top", "400"});
  CHECK(replies["replies"]["lost"] == json::parse(R"([{"plies":1,"count":40370},{"plies":3,"count":9943}])"));
  CHECK(replies["setups"][1]["proven"] == json{{"win_in", 2}});
  check_ranking(replies["setups"]);
}

TEST_CASE("a report gives the rank of the whole list, and is the same each time under a node limit") {
  const json row = answer({"--setup-rows", "1", "--top", "7"})["setups"][6];
  const Words flags = {"--setup-rows", "1", "--setup", row["setup"], "--nodes", "9000", "--threads", "1"};
  json report = answer(flags);
  CHECK(report["setups"] == json::array({row}));
  CHECK(report["first_moves"].size() == 3);
  check_ranking(report["best_replies"]);
  report["solve_seconds"] = 0;
  json again = answer(flags);
  again["solve_seconds"] = 0;
  CHECK(report == again);
}

TEST_CASE("the pairs are written as CSV and as a page that stands alone") {
  const TempFolder folder;
  REQUIRE(openings({"--setup-rows", "1", "--pairs", "--csv", folder.file("a.csv")}).status == 0);
  const Words lines = lines_of(read_file(folder.file("a.csv")));
  REQUIRE(lines.size() == 1 + 90 * 90);
  CHECK_THAT(lines[0], ContainsText("south,north,win_in,loss_in,no_result_within,estimate,games,"));
  CHECK_THAT(lines[1], ContainsText("112233,112233,,,"));
  REQUIRE(openings({"--html", folder.file("a.html")}).status == 0);
  const std::string page = read_file(folder.file("a.html"));
  CHECK_THAT(page, ContainsText("<title>112233 against 332211: ") && ContainsText("Size 3") &&
                       !ContainsText("src="));
}

TEST_CASE("each cell of the CSV is the field of the JSON that its column names") {
  const TempFolder folder;
  const Words flags = GENERATE(Words{"--top", "400"}, Words{"--setup-rows", "1", "--pairs"},
                               Words{"--against", "000000/321123", "--nodes", "500"});
  const json all = answer(flags + Words{"--csv", folder.file("a.csv")});
  std::string expected;
  for (json row : all[all.contains("pairs") ? "pairs" : "setups"]) {
    row["interval_low"] = row["interval"][0];
    row["interval_high"] = row["interval"][1];
    for (const char* name : {"wins", "draws", "losses"}) row[name] = row["record"][name];
    for (const char* name : {"win_in", "loss_in"}) row[name] = row["proven"][name];
    if (expected.empty()) expected = lines_of(read_file(folder.file("a.csv"))).front() + '\n';
    std::istringstream columns(expected.substr(0, expected.find('\n')));
    for (std::string column; std::getline(columns, column, ',');) {
      const json& cell = row.at(column);
      expected += (cell.is_string() ? cell.get<std::string>() : cell.is_null() ? "" : cell.dump()) + ',';
    }
    expected.back() = '\n';
  }
  CHECK(read_file(folder.file("a.csv")) == expected);
}

TEST_CASE("Rushi's first moves are all ranked") {
  const json moves = answer({"--game", "rushi", "--depth", "2", "--top", "0", "--threads", "1"});
  CHECK(moves["setups"].size() ==
        run_ringside({"moves", "--game", "rushi", "--json"}).json()["moves"].size());
}

TEST_CASE("a book holds different positions without a quick result, and is not overwritten unasked") {
  const TempFolder folder;
  const Words flags = {"--book", folder.file("book"), "--count", "3", "--nodes", "500", "--seed", "1"};
  REQUIRE(openings(flags).status == 0);
  const std::string book = read_file(folder.file("book"));
  const auto solutions =
      run_ringside({"solve", "--input", "-", "--max-plies", "5", "--json"}, book).json_lines();
  CHECK(solutions.size() == 3);
  for (const json& solution : solutions) CHECK(solution["verdict"] == "none");
  CHECK_THAT(openings(flags).err, ContainsText("--force"));
}

TEST_CASE("the check plays both sides") {
  const json check = answer({"--check", "--games", "6", "--nodes", "20"});
  CHECK(check["south"]["games"] == 3);
  CHECK(check["both"]["games"] == 6);
}

TEST_CASE("shards of a study make the parts of a whole run, and exact parts outlive the network") {
  const TempFolder folder;
  const auto study = [&](const std::string& name, const Words& more) {
    return answer(Words{"--study", "--setup-rows", "1", "--stage", "survivors", "--seed", "3", "--out",
                        folder.file(name)} +
                  more);
  };
  const std::string part = "/home-row/survivors/0001.part";
  CHECK(study("whole", {})["stages"][0]["done"] == 48);
  CHECK(study("shared", {"--shard", "2/2"})["stages"][0]["done"] == 0);
  CHECK(study("shared", {"--shard", "1/2"})["complete"] == false);
  const std::string bytes = read_file(folder.file("whole") + part);
  CHECK(read_file(folder.file("shared") + part) == bytes);

  study("whole", {"--net", "hand"});
  CHECK(read_file(folder.file("whole") + part) == bytes);

  std::filesystem::resize_file(folder.file("whole") + part, 100);
  study("whole", {});
  CHECK(read_file(folder.file("whole") + part) == bytes);
  CHECK_THAT(openings({"--setup-rows", "1", "--table", folder.file("none")}).err, ContainsText("none"));
  CHECK_THAT(openings({"--study", "--seed", "4", "--out", folder.file("whole")}).err,
             ContainsText("seed is 3"));
}

TEST_CASE("a study of the first release is adopted, with its parts") {
  const TempFolder folder;
  std::filesystem::copy(source_path("tests/release/study"), folder.path(),
                        std::filesystem::copy_options::recursive);
  const Words flags = {"--study", "--setup-rows", "1",     "--proof-nodes", "1",
                       "--stage", "finals",       "--out", folder.path(),   "--json"};
  const Outcome first = openings(flags);
  CHECK_THAT(first.err, ContainsText("adopts"));
  CHECK(first.json()["seed"] == 3);
  CHECK(first.json()["stages"][0]["done"] == 48);
  CHECK(first.json()["stages"][1]["done"] == 2);
  CHECK(json::parse(read_file(folder.file("study.json")))["program"].is_string());
  CHECK(openings(flags).err.empty());
}

TEST_CASE("another build shares only the exact stages of a study") {
  const TempFolder folder;
  const auto done_after = [&](const std::string& stage) {
    const json stages =
        answer({"--study", "--out", folder.path(), "--stage", stage, "--shard", "163/163"})["stages"];
    return std::pair<int, int>(stages[0]["done"], stages[1]["done"]);
  };
  done_after("survivors");
  REQUIRE(done_after("screen") == std::pair(168, 168));
  const std::string own = read_file(folder.file("study.json"));
  json foreign = json::parse(own);
  foreign["program"] = "0123456789abcdef";
  folder.write("study.json", foreign.dump());
  CHECK(done_after("survivors") == std::pair(168, 0));
  folder.write("study.json", own);
  CHECK(done_after("survivors") == std::pair(168, 168));
}

TEST_CASE("an output replaces an earlier one of its kind, and no other file") {
  const TempFolder folder;
  const std::string table = folder.write("table", read_file(source_path("data/openings/home-row.table")));
  const std::string notes = folder.write("home-row.table", "notes");
  for (const std::string flag : {"--csv", "--html"}) {
    CAPTURE(flag);
    const auto write = [&](const Words& more) {
      return openings(Words{"--setup-rows", "1", flag} + more).status;
    };
    CHECK(write({folder.file(flag)}) == 0);
    CHECK(write({folder.file(flag), "--pairs"}) == 0);
    CHECK(write({folder.file(flag)}) == 0);
    CHECK(write({notes}) == 2);
    CHECK(write({table, "--table", table, "--force"}) == 2);
    CHECK(write({folder.write("other", "text"), "--force"}) == 0);
  }
  CHECK(openings({"--study", "--setup-rows", "1", "--out", folder.path(), "--time", "0.01"}).status == 2);
  CHECK(read_file(notes) == "notes");

  const std::string net = folder.write("net", read_file(source_path("data/networks/gyges.net")));
  CHECK_THAT(openings({"--book", net, "--net", net, "--force"}).err, ContainsText("also uses"));
}

TEST_CASE("a lost set-up has a proof that verify accepts, with the reply that every answer names") {
  const TempFolder folder;
  const json rows = answer({"--top", "0"})["setups"];
  const auto lost = std::find_if(rows.begin(), rows.end(), [](const json& row) {
    return row["proven"] == json{{"loss_in", 10}};
  });
  REQUIRE(lost != rows.end());
  const json& row = *lost;
  const json proved = answer({"--setup", row["setup"], "--proof", folder.file("proof")})["setups"][0];
  CHECK(proved["best_reply"] == row["best_reply"]);
  CHECK_THAT(run_ringside({"verify", folder.file("proof")}).out, ContainsText("holds: North wins"));
  const json reply = answer({"--against", row["setup"], "--max-plies", "1", "--nodes", "1"})["setups"][0];
  CHECK(reply["setup"] == row["best_reply"]);
  CHECK(reply["proven"]["win_in"] == row["proven"]["loss_in"]);

  CHECK(openings({"--setup", rows[0]["setup"], "--proof", folder.file("none"), "--nodes", "1000"}).status ==
        1);
  CHECK_FALSE(std::filesystem::exists(folder.file("none")));
}

TEST_CASE("a census goes on from the built-in one, merges its shards, and refuses a damaged file") {
  constexpr std::size_t kHeader = 18, kEntry = 9;
  const TempFolder folder;
  const std::string built_in = read_file(source_path("data/openings/two-rows.census"));
  std::size_t open = 0;
  while (built_in.at(kHeader + kEntry * open + 4) != 0) ++open;
  const auto nodes_in = [&](const std::string& bytes) {
    std::uint32_t nodes = 0;
    for (std::size_t at = kEntry; at-- > 5;)
      nodes = nodes << 8 | static_cast<std::uint8_t>(bytes[kHeader + kEntry * open + at]);
    return nodes;
  };
  const Words census = {"--census", "--out", folder.path(), "--nodes"};
  const json shard = answer(
      census + Words{std::to_string(nodes_in(built_in) + 1), "--shard", std::to_string(open + 1) + "/41640"});
  CHECK(shard["complete"] == false);
  const std::string bytes = read_file(shard["census"]);
  CHECK(nodes_in(bytes) == nodes_in(built_in) + 1);

  const json whole = answer(census + Words{"1", "--time", "0.0001"});
  CHECK(nodes_in(read_file(whole["census"])) == nodes_in(bytes));
  CHECK(whole["refuted"] == shard["refuted"]);
  CHECK(answer({"--table", whole["census"]})["total"] == 83160);

  folder.write("two-rows.census", bytes.substr(0, 1000));
  CHECK_THAT(openings(census + Words{"1"}).err, ContainsText("two-rows.census: the file is damaged"));
  CHECK(read_file(folder.file("two-rows.census")).size() == 1000);
}

TEST_CASE("bad input is refused with the reason") {
  const auto [flags, reason] = GENERATE(table<Words, std::string>({
      {{"--against", "321113"}, "two rings of each size"},
      {{"--setup", "32112"}, "six squares"},
      {{"--setup-rows", "1", "--setup", "000000/321123"}, "home row"},
      {{"--against", "321123", "--setup", "321123"}, "do not go together"},
      {{"--game", "rushi", "--against", "321123"}, "only Gygès"},
      {{"--moves", "321123 321123"}, "both sides have set up"},
      {{"--shard", "1/2"}, "needs --study"},
      {{"--proof", "p"}, "needs --setup"},
      {{"--census", "--setup-rows", "1"}, "two-row rule"},
      {{"--pairs"}, "--setup-rows 1"},
      {{"--table", source_path("data/openings/home-row.table")}, "for --setup-rows 1"},
  }));
  const Outcome outcome = openings(flags);
  CHECK(outcome.status == 2);
  CHECK(lines_of(outcome.err).size() == 1);
  CHECK_THAT(outcome.err, ContainsText(reason));
}

}  // namespace
}  // namespace ringside::test
