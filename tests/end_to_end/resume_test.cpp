#include <chrono>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <thread>

#include "tests/end_to_end/match_runs.hpp"

namespace ringside::test {
namespace {

const Words kMatch = {"tournament",  "--player", "nodes=200,hash=1", "--player", "mcts,nodes=100,hash=1",
                      "--max-plies", "16"};

std::size_t count_lines(const std::string& path) { return std::ranges::count(read_file(path), '\n'); }

void wait_for_lines(const std::string& path, std::size_t lines) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(2);
  while (count_lines(path) < lines) {
    if (std::chrono::steady_clock::now() > deadline) FAIL("no more games came");
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
}

/// A short match with a game file that exists from the start.
struct MatchFile {
  TempFolder folder;
  std::string path = folder.write("games.jsonl", "");

  Words command(const std::string& games) const { return kMatch + Words{"--games", games, "--out", path}; }
};

TEST_CASE("one run, a run killed twenty times and three shards give the same games") {
  const MatchFile killed;
  const Words flags = {"--seed", "5", "--resume", "--concurrency", "2"};
  for (int kill = 0; kill < 20; ++kill) {
    const std::size_t lines = count_lines(killed.path);
    Process runner(ringside_command(killed.command("1000000") + flags));
    wait_for_lines(killed.path, lines + 1);
    runner.signal(SIGKILL);
    REQUIRE(runner.finish().status == -SIGKILL);
  }
  // How far the killed runs came depends on the machine.
  int last_id = 0;
  for (const std::string& line : lines_of(read_file(killed.path))) {
    if (nlohmann::json::accept(line))
      last_id = std::max(last_id, nlohmann::json::parse(line)["id"].get<int>());
  }
  const std::string games = std::to_string(last_id / 2 * 2 + 4);
  const nlohmann::json resumed = answer_of(killed.command(games) + flags);

  const MatchFile whole;
  CHECK(answer_of(whole.command(games) + Words{"--seed", "5", "--concurrency", "1"}) == resumed);
  CHECK(games_in({killed.path}) == games_in({whole.path}));

  Words shards;
  for (const std::string number : {"3", "2", "1"}) {
    shards.push_back(whole.folder.file(number));
    answer_of(kMatch +
              Words{"--games", games, "--seed", "5", "--shard", number + "/3", "--out", shards.back()});
  }
  CHECK(games_in(shards) == games_in({whole.path}));
  const nlohmann::json merged = answer_of(Words{"standings", killed.path} + shards);
  CHECK(merged["match"] == resumed["match"]);
  CHECK(merged["games"] == resumed["games"]);
  CHECK(merged["duplicates"] == resumed["games"]);
}

TEST_CASE("a signal ends the run with totals that agree with its file, and a second writer is refused") {
  const MatchFile file;
  Process runner(ringside_command(file.command("1000000") + Words{"--json"}));
  wait_for_lines(file.path, 1);
  check_refused(file.command("2") + Words{"--force"}, "in use");
  runner.signal(GENERATE(SIGINT, SIGTERM));
  const Outcome outcome = runner.finish();
  CHECK(outcome.status == 130);
  CHECK(outcome.json()["games"] == games_in({file.path}).size());
  CHECK_THAT(outcome.err, ContainsText("--resume"));
}

TEST_CASE("resuming takes the file's seed, fills a gap and replays a torn line") {
  const MatchFile file;
  answer_of(file.command("6"));
  const auto games = games_in({file.path});
  const Words lines = lines_of(read_file(file.path));
  file.folder.write("games.jsonl", lines[0] + '\n' + lines[3] + '\n' + lines[4].substr(0, 99));
  CHECK_THAT(run_ringside({"standings", file.path}).err, ContainsText("line 3: the last line is torn"));
  CHECK_THAT(run_ringside(file.command("6") + Words{"--resume"}).err,
             ContainsText("line 3: the last line is torn"));
  CHECK(games_in({file.path}) == games);
  CHECK(read_file(file.path + ".damaged") == lines[4].substr(0, 99) + '\n');
}

TEST_CASE("a full disk stops the run and leaves whole games to resume from") {
  const MatchFile file;
  const Words limited = {"sh", "-c", "ulimit -f 8 && exec \"$@\"", "sh"};
  const Outcome outcome = run_command(limited + ringside_command(file.command("20")));
  CHECK(outcome.status == 1);
  CHECK_THAT(outcome.err, ContainsText("cannot write"));
  CHECK(games_in({file.path}).size() < 20);
  CHECK(answer_of(file.command("20") + Words{"--resume"})["games"] == 20);
}

TEST_CASE("a file is neither overwritten unasked nor resumed with different settings") {
  const MatchFile file;
  answer_of(file.command("4") + Words{"--seed", "5"});
  const std::string before = read_file(file.path);
  const Words resume = file.command("4") + Words{"--resume"};
  check_refused(file.command("4"), "--force");
  check_refused(resume + Words{"--seed", "6"}, "its seed is 5");
  check_refused(resume + Words{"--game", "rushi"}, R"(its game is "gyges")");
  check_refused(resume + Words{"--openings", "start"}, "the openings");
  check_refused(resume + Words{"--seed", "5", "--shard", "1/2"}, "--shard");
  check_refused(file.command("2") + Words{"--resume"}, "--games");
  Words stronger = resume;
  stronger[2] = "nodes=201,hash=1";
  check_refused(stronger, "nodes=200");
  CHECK(read_file(file.path) == before);

  file.folder.write("games.jsonl", "a shopping list");
  check_refused(resume, "line 1");
  CHECK(read_file(file.path) == "a shopping list");
}

TEST_CASE("SIGUSR1 finishes the game under way and then stops") {
  const MatchFile file;
  Process runner(
      ringside_command({"tournament", "--player", "time=0.05", "--player", "time=0.05", "--max-plies", "8",
                        "--games", "1000", "--concurrency", "1", "--seed", "1", "--out", file.path}));
  wait_for_lines(file.path, 1);
  // While the runner stands still, a game is either under way or about to be.
  std::this_thread::sleep_for(std::chrono::milliseconds(100));
  runner.signal(SIGSTOP);
  const std::size_t lines = count_lines(file.path);
  runner.signal(SIGUSR1);
  runner.signal(SIGCONT);
  const Outcome outcome = runner.finish();
  CHECK(outcome.status == 130);
  CHECK_THAT(outcome.err, ContainsText("--resume"));
  CHECK(count_lines(file.path) > lines);
}

TEST_CASE("games go on into a file that has taken the place of the old one") {
  const MatchFile file;
  Process runner(ringside_command(file.command("1000000")));
  wait_for_lines(file.path, 1);
  std::filesystem::rename(file.folder.write("edited", ""), file.path);
  wait_for_lines(file.path, 2);
  runner.signal(SIGINT);
  CHECK_THAT(runner.finish().err, ContainsText("was replaced"));
}

TEST_CASE("another build of Ringside does not resume a run") {
  const MatchFile file;
  answer_of(file.command("2"));
  const std::string rebuilt = file.folder.file("ringside");
  std::filesystem::copy_file(program_path(), rebuilt);
  const Words resume = Words{rebuilt} + file.command("4") + Words{"--resume"};
  CHECK(run_command(resume).status == 0);
  std::ofstream(rebuilt, std::ios::app) << "other code";
  const Outcome outcome = run_command(resume);
  CHECK(outcome.status == 2);
  CHECK_THAT(outcome.err, ContainsText("another build of Ringside"));
}

TEST_CASE("a file of version 1.0.0 is resumed, with a notice") {
  const auto [game, line] = GENERATE(table<std::string, std::string>(
      {{"gyges",
        R"({"format":1,"game":"gyges","id":0,"run":"c61e0161e65cddf6","pair":0,"seed":3,"setup_rows":2,)"
        R"("allow_null_moves":false,"first":"alphabeta","second":"random",)"
        R"("first_settings":"algorithm=alphabeta,nodes=50","second_settings":"algorithm=random",)"
        R"("start":"202133/100000/000000/000000/003100/300221 s","moves":["f1xe1-b2"],)"
        R"("result":"1/2-1/2","reason":"max-plies"})"},
       {"rushi",
        R"({"format":1,"game":"rushi","id":0,"run":"f6cbe41f4fe131c5","pair":0,"seed":3,"setup_rows":2,)"
        R"("allow_null_moves":false,"first":"alphabeta","second":"random",)"
        R"("first_settings":"algorithm=alphabeta,nodes=50","second_settings":"algorithm=random",)"
        R"("start":"NCX.CW/..E.../....../e...../.cxncs b Xx g 4","moves":["a1-a2"],"result":"1/2-1/2",)"
        R"("reason":"max-plies"})"}}));
  const TempFolder folder;
  const std::string path = folder.write("games.jsonl", line + '\n');
  const Words resume = {"tournament", "--game", game,    "--player", "nodes=50",
                        "--player",   "random", "--out", path,       "--resume"};
  check_refused(resume + Words{"--games", "2", "--max-plies", "2"}, "--max-plies");
  for (const int games : {2, 4}) {
    const Outcome outcome =
        run_ringside(resume + Words{"--games", std::to_string(games), "--max-plies", "1", "--json"});
    CHECK_THAT(outcome.err, ContainsText("begun by Ringside 1.0.0"));
    CHECK(outcome.json()["match"]["pairs"][2] == games / 2);
  }
  CHECK(read_file(path).starts_with(line));
}

}  // namespace
}  // namespace ringside::test
