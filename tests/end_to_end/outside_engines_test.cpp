#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <functional>
#include <nlohmann/json.hpp>
#include <thread>

#include "tests/support/catch.hpp"
#include "tests/support/program.hpp"
#include "tests/support/reference_data.hpp"

namespace ringside::test {
namespace {

using Json = nlohmann::json;
using Words = std::vector<std::string>;

constexpr const char* kQuiet = "321123/000000/000000/000000/000000/321123 s";
constexpr const char* kStuck = "303030/222211/000001/130000/000000/000000 s";
constexpr const char* kOpponent = "name=ours,nodes=50,net=hand,hash=1";

bool eventually(const std::function<bool()>& holds) {
  for (int tries = 0; tries < 3000 && !holds(); ++tries)
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  return holds();
}

/// Two short games, one from each side.
class Match {
 public:
  std::string mock(const std::string& behaviour, const std::string& keys = "nodes=10") const {
    return fmt::format("name=mock,command={},arg={},arg={},{}", MOCK_ENGINE, behaviour, log_path(), keys);
  }

  Words arguments(const std::string& player, const Words& more = {},
                  const std::string& start = kQuiet) const {
    Words words = {"tournament",
                   "--player",
                   player,
                   "--player",
                   kOpponent,
                   "--games",
                   "2",
                   "--out",
                   games_path(),
                   "--max-plies",
                   "4",
                   "--concurrency",
                   "1",
                   "--seed",
                   "1",
                   "--book",
                   folder.write("book", start)};
    words.insert(words.end(), more.begin(), more.end());
    return words;
  }

  std::vector<Json> play(const std::string& player, const Words& more = {},
                         const std::string& start = kQuiet) const {
    const Outcome outcome = run_ringside(arguments(player, more, start));
    INFO(outcome.err);
    REQUIRE(outcome.status == 0);
    REQUIRE(games().size() == 2);
    return games();
  }

  std::string games_path() const { return folder.file("games.jsonl"); }
  std::vector<Json> games() const { return json_lines_of(read_if_there(games_path())); }
  std::string log_path() const { return folder.file("log"); }
  long logged(const std::string& line) const {
    return std::ranges::count(lines_of(read_if_there(log_path())), line);
  }

  bool mocks_are_gone() const {
    const int log = open(log_path().c_str(), O_RDONLY);
    const bool unlocked = flock(log, LOCK_EX | LOCK_NB) == 0;
    close(log);
    return unlocked;
  }

  TempFolder folder;

 private:
  static std::string read_if_there(const std::string& path) {
    return std::filesystem::exists(path) ? read_file(path) : "";
  }
};

void check_mock_loses(const Json& game, const std::string& reason, const std::string& detail) {
  CHECK(game["reason"] == reason);
  CHECK(game["result"] == (game["first"] == "mock" ? "0-1" : "1-0"));
  CHECK_THAT(game.value("detail", ""), ContainsText(detail));
}

void check_played_out(const Json& game) {
  INFO(game);
  CHECK((game["reason"] == "goal" || game["reason"] == "max-plies"));
}

TEST_CASE("an engine with harmless habits plays its games out, on either side") {
  const std::string behaviour =
      GENERATE(as<std::string>(), "fair", "flood-errors", "answer-twice", "wait-for-stop", "ignore-quit");
  INFO(behaviour);
  const Match match;
  for (const Json& game : match.play(match.mock(behaviour, "time=0.01"))) check_played_out(game);
  CHECK(eventually([&] { return match.mocks_are_gone(); }));
}

TEST_CASE("an engine is told its limits and options, and its reports are recorded") {
  const Match match;
  const Json game =
      match.play(match.mock("fair", "time=2.5,depth=3,nodes=10,option.style=very bold")).front();
  for (const std::string setting : {"maxTime 2.5", "maxPly 3", "maxNodes 10", "style very bold"}) {
    CHECK(match.logged("setoption " + setting) > 0);
  }
  const Json note = game["notes"][game["first"] == "mock" ? 0 : 1];
  CHECK(note["nodes"] == 77);
  CHECK(note["depth"] == 3);
  CHECK(game["first_says"] == Json{"A banner: the search for a network failed", "id name Mock",
                                   "info string classical evaluation enabled"});
}

TEST_CASE("an engine that misbehaves loses that game for that reason, and is started again") {
  const auto [behaviour, reason, detail] = GENERATE(table<std::string, std::string, std::string>({
      {"crash", "crash", "exited with status 3 after writing 'the mock gives up'"},
      {"killed", "crash", "was killed by signal 9"},
      {"crash-leaving-helper", "crash", "exited with status 3"},
      {"flood", "crash", "flooded its output"},
      {"flood-one-line", "crash", "flooded its output"},
      {"illegal", "illegal-move", "played '35|0'"},
      {"garbage", "illegal-move", "square numbers"},
      {"empty-move", "illegal-move", "played ''"},
      {"no-move", "illegal-move", "played 'null'"},
  }));
  INFO(behaviour);
  const Match match;
  const std::vector<Json> games = match.play(match.mock(behaviour + "-once", "nodes=10,restart=no"));
  check_mock_loses(games[0], reason, detail);
  check_played_out(games[1]);
  CHECK(eventually([&] { return match.mocks_are_gone(); }));
}

TEST_CASE("an engine that hangs loses on time under any kind of limit") {
  const std::string limit =
      GENERATE(as<std::string>(), "time=0.01", "nodes=10", "depth=2", "clock=0.05+0.01");
  INFO(limit);
  const Match match;
  for (const Json& game : match.play(match.mock("hang", limit + ",timeout=0.1"))) {
    check_mock_loses(game, "time", "gave no bestmove");
  }
  CHECK(match.logged("go") == 2);
}

TEST_CASE("an engine that fails to start stops the tournament with the cause") {
  const Match match;
  const std::string text_file = match.folder.write("notes.txt", "not a program");
  const auto [player, cause] = GENERATE_COPY(table<std::string, std::string>({
      {"command=./missing", "No such file or directory"},
      {"command={text}", "Permission denied"},
      {"{mock},dir=missing", "missing is not a folder"},
      {"{mock},hash=8", "it has no option 'hash'"},
      {"{mock},option.colour=red", "refused the option 'colour': Unknown Command"},
      {"{mock},option.weightsPath=x", "weight load failed"},
      {"{mock_no_nodes}", "it has no option 'maxNodes'"},
      {"{mock_no_time}", "refused the option 'maxTime'"},
      {"{crash}", "exited with status 3 after writing 'the mock gives up'"},
      {"command={ours},arg=ugi,net=missing.net", "missing.net"},
      {"command={ours},arg=ugi,option.colour=red", "there is no option 'colour'"},
  }));
  const Outcome outcome = run_ringside(match.arguments(
      fmt::format(fmt::runtime(player), fmt::arg("text", text_file), fmt::arg("mock", match.mock("fair")),
                  fmt::arg("mock_no_nodes", match.mock("no-node-limit")),
                  fmt::arg("mock_no_time", match.mock("no-time-limit", "clock=9")),
                  fmt::arg("crash", match.mock("crash-at-start")), fmt::arg("ours", program_path()))));
  CHECK(outcome.status == 2);
  CHECK_THAT(outcome.err, ContainsText("failed to start") && ContainsText(cause));
  CHECK(match.games().empty());
}

TEST_CASE("a null move stops the tournament unless the rules allow it") {
  const Match match;
  const Outcome outcome = run_ringside(match.arguments(match.mock("null-move")));
  CHECK(outcome.status == 2);
  CHECK_THAT(outcome.err, ContainsText("--allow-null-moves"));
  CHECK(match.games().empty());
  for (const Json& game : match.play(match.mock("null-move"), {"--allow-null-moves", "--force"})) {
    check_played_out(game);
  }
}

TEST_CASE("having no move is a draw when the nearest row really is stuck") {
  const Match match;
  const std::vector<Json> games = match.play(match.mock("no-move"), {}, kStuck);
  const Json& as_south = games[games[0]["first"] == "mock" ? 0 : 1];
  CHECK(as_south["reason"] == "no-move");
  CHECK(as_south["result"] == "1/2-1/2");
}

TEST_CASE("an engine's path may hold spaces and whatever a shell would read") {
  const Match match;
  const std::string home = match.folder.file("my engines");
  std::filesystem::create_directory(home);
  std::filesystem::create_symlink(MOCK_ENGINE, home + "/it's $new; 2");
  const std::string place =
      GENERATE(as<std::string>(), "command={}/it's $new; 2", "dir={},command=./it's $new; 2");
  const std::string player =
      fmt::format(fmt::runtime(place), home) + ",name=mock,arg=fair,arg=" + home + "/a log";
  for (const Json& game : match.play(player)) check_played_out(game);
  CHECK(std::filesystem::exists(home + "/a log"));
}

TEST_CASE("no engine outlives the runner, nor any process of the engine's") {
  const int signal = GENERATE(SIGINT, SIGTERM, SIGKILL);
  const Match match;
  Process runner(ringside_command(match.arguments(match.mock("hang-with-helper", "nodes=10,timeout=200"))));
  REQUIRE(eventually([&] { return match.logged("go") > 0; }));
  REQUIRE_FALSE(match.mocks_are_gone());
  runner.signal(signal);
  CHECK(eventually([&] { return match.mocks_are_gone(); }));
  CHECK(runner.finish().status == (signal == SIGKILL ? -SIGKILL : 130));
  CHECK(match.games().empty());
}

TEST_CASE("two builds that meet over UGI play the games of the built-in players, set-ups included") {
  const auto [game, start] =
      GENERATE(table<std::string, std::string>({{"gyges", "000000/000000/000000/000000/000000/000000 s"},
                                                {"rushi", "NCXXCN/....../....../....../scxxcs b Aa - 0"}}));
  const auto moves_with = [&, game = game, start = start](const std::string& first,
                                                          const std::string& second) {
    const Match match;
    const Outcome outcome =
        run_ringside({"tournament", "--game", game, "--player", first + "name=a,nodes=300,net=hand,hash=1",
                      "--player", second + "name=b,nodes=100,net=hand,hash=1,algorithm=mcts", "--games", "2",
                      "--out", match.games_path(), "--concurrency", "1", "--seed", "5", "--book",
                      match.folder.write("book", start)});
    INFO(outcome.err);
    REQUIRE(outcome.status == 0);
    Json moves;
    for (const Json& played : match.games())
      moves.push_back({played["moves"], played["result"], played["reason"]});
    return moves;
  };
  const Json over_ugi =
      moves_with("command=" + program_path() + ",arg=ugi,", "command=" + program_path() + "-ugi,");
  CHECK(over_ugi.at(0).at(0).size() > 2);
  CHECK(over_ugi == moves_with("", ""));
}

TEST_CASE("--log adds the talk to a file of its own kind") {
  const Match match;
  const std::string path = match.folder.file("talk");
  match.play(match.mock("fair"), {"--log", path});
  const std::string first = read_file(path);
  CHECK_THAT(first, ContainsText(") < setoption maxNodes 10\n") && ContainsText(") > bestmove "));
  match.play(match.mock("fair"), {"--log", path, "--resume"});
  CHECK(read_file(path).starts_with(first + "# "));
  const std::string notes = match.folder.write("notes", "precious");
  CHECK(run_ringside(match.arguments(match.mock("fair"), {"--log", notes, "--resume"})).status == 2);
  CHECK(read_file(notes) == "precious");
}

TEST_CASE("a run is not resumed with another engine, and its reports never replace the engine") {
  const Match match;
  const std::string text = fmt::format("exec {} fair {}\n", MOCK_ENGINE, match.log_path());
  const std::string script = match.folder.write("engine.sh", text);
  const std::string player = "name=mock,nodes=10,command=sh,arg=" + script;
  match.play(player);
  match.play(player, {"--resume"});
  CHECK(run_ringside(match.arguments(player, {"--force", "--html", script})).status == 2);
  CHECK(read_file(script) == text);
  match.folder.write("engine.sh", "# version 2\n" + text);
  const Outcome outcome = run_ringside(match.arguments(player, {"--resume"}));
  CHECK(outcome.status == 2);
  CHECK_THAT(outcome.err, ContainsText("'mock' was played by another version of its engine"));
}

TEST_CASE("time spent suspended loses no game") {
  const Match match;
  // The mock answers only when it is told to stop, half a second late.
  Process runner(ringside_command(match.arguments(match.mock("wait-for-stop-once", "clock=3,timeout=1"))));
  REQUIRE(eventually([&] { return match.logged("go") > 0; }));
  runner.signal(SIGSTOP);
  std::this_thread::sleep_for(std::chrono::milliseconds(4200));
  runner.signal(SIGCONT);
  REQUIRE(runner.finish().status == 0);
  check_played_out(match.games().at(0));
}

}  // namespace
}  // namespace ringside::test
