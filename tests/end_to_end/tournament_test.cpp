#include <filesystem>
#include <set>

#include "tests/end_to_end/match_runs.hpp"

namespace ringside::test {
namespace {

using nlohmann::json;

constexpr const char* kPosition = "321123/000000/000000/000000/000000/321123 s";
constexpr const char* kOtherPosition = "123321/000000/000000/000000/000000/321123 n";

/// Plays, and gives the games.
std::vector<json> play(const Words& arguments) {
  const TempFolder folder;
  answer_of(arguments + Words{"--seed", "1", "--out", folder.file("games.jsonl")});
  return games_in({folder.file("games.jsonl")});
}

void check_replays(const json& game) {
  std::string moves;
  for (const json& move : game["moves"]) moves += move.get<std::string>() + ',';
  CHECK(answer_of({"moves", "--position", game["start"], "--moves", moves})["result"] == game["result"]);
}

TEST_CASE("standings --pairs gives the reference figures") {
  for (const json& expected : reference_json("match-statistics.jsonl")) {
    const auto list = [&](const char* field) {
      const std::string text = expected[field].dump();
      return text.substr(1, text.size() - 2);
    };
    const json match = answer_of({"standings", "--pairs", list("pairs"), "--sprt", list("sprt")})["match"];
    CHECK(match["pairs"] == expected["pairs"]);
    for (const char* field : {"score", "elo", "elo_error", "nelo", "nelo_error", "los", "llr"}) {
      CHECK(match[field].get<double>() == Approx(expected[field].get<double>()).margin(0.001));
    }
  }
}

TEST_CASE("a match plays each varied opening from both sides") {
  const std::vector<json> games =
      play(kRandomMatch + Words{"--games", "4", "--game", GENERATE("gyges", "rushi")});
  REQUIRE(games.size() == 4);
  CHECK(games[0]["start"] == games[1]["start"]);
  CHECK(games[0]["start"] != games[2]["start"]);
  CHECK(games[2]["pair"] == games[3]["pair"]);
  CHECK(games[2]["first"] == games[3]["second"]);
  CHECK(games[0]["notes"][0].is_object());
}

TEST_CASE("self-play begins at the true start, and its games are legal and all differ") {
  const std::string game = GENERATE("gyges", "rushi");
  const std::vector<json> games = play({"selfplay", "--game", game, "--player", "nodes=300,net=hand",
                                        "--games", game == "gyges" ? "30" : "4"});
  std::set<std::string> move_lists;
  for (const json& record : games) move_lists.insert(record["moves"].dump());
  CHECK(move_lists.size() == games.size());
  CHECK(games[0]["start"] == answer_of({"moves", "--game", game, "--setup-rows", "1"})["position"]);
  for (const json& record : {games[0], games[1]}) {
    if (record["reason"] != "max-plies") check_replays(record);
  }
}

TEST_CASE("games begin where the flags say") {
  const Words match = kRandomMatch + Words{"--games", "6"};
  CHECK(play(match + Words{"--position", kPosition})[5]["start"] == kPosition);
  CHECK(play(match + Words{"--position", kPosition, "--openings", "varied"})[5]["start"] != kPosition);
  CHECK(play(match + Words{"--moves", "321123 123321"})[5]["moves"][1] == "123321");
  CHECK_THAT(play(match + Words{"--openings", "start"})[5]["start"],
             ContainsText("000000/000000/000000/000000/000000/000000"));

  const TempFolder folder;
  const std::string book =
      std::string("\xEF\xBB\xBFMy book\r\n\r\n") + kPosition + " # even\r\n " + kOtherPosition;
  const std::vector<json> games = play(match + Words{"--book", folder.write("book.txt", book)});
  CHECK(games[1]["start"] == kPosition);
  CHECK(games[3]["start"] == kOtherPosition);
  CHECK(games[5]["start"] == kPosition);
}

TEST_CASE("a game that reaches --max-plies is drawn, and one whose clock runs out is lost") {
  const Words flags = {"--games", "2", "--position", kPosition};
  const json drawn = play(kRandomMatch + flags + Words{"--max-plies", "1"})[0];
  CHECK((drawn["result"] == "1/2-1/2" && drawn["reason"] == "max-plies" && drawn["moves"].size() == 1));
  const json lost = play(Words{"tournament", "--player", "clock=0.000001", "--player", "random"} + flags)[0];
  CHECK((lost["result"] == "0-1" && lost["reason"] == "time"));
}

TEST_CASE("a round robin reports what standings makes of its file, best first") {
  const TempFolder folder;
  const std::string path = folder.file("games.jsonl");
  const Words flags = {"--player", "name=c,nodes=300,net=hand", "--games", "4", "--seed", "1", "--out", path};
  const json played = answer_of(kRandomMatch + flags + Words{"--html", folder.file("report.html")});
  CHECK(played["games"] == 12);
  CHECK(played["players"][0]["name"] == "c");
  CHECK_FALSE(played.contains("match"));
  CHECK(answer_of({"standings", path})["cross_table"] == played["cross_table"]);
  CHECK_THAT(read_file(folder.file("report.html")), ContainsText("<svg") && !ContainsText("http:"));
  CHECK(answer_of(kRandomMatch + flags + Words{"--gauntlet", "--force"})["games"] == 8);
  check_refused({"standings", path, "--sprt", "0,5"}, "two players");
  check_refused({"standings", path, "--csv", folder.path() + "/./games.jsonl"}, "would replace");
}

TEST_CASE("an SPRT stops at its decision with whole pairs, but not in a shard") {
  const TempFolder folder;
  const Words match = {"tournament", "--player", "nodes=200,net=hand",
                       "--player",   "random",   "--games",
                       "80",         "--seed",   "1",
                       "--sprt",     "0,200",    "--concurrency",
                       "3",          "--out",    folder.file("games.jsonl")};
  const json stopped = answer_of(match);
  CHECK(stopped["match"]["decision"] == "h1");
  CHECK(stopped["games"] < 40);
  CHECK(stopped["games"].get<int>() % 2 == 0);
  CHECK(answer_of(match + Words{"--resume"})["match"] == stopped["match"]);
  CHECK(answer_of(match + Words{"--force", "--shard", "1/2"})["games"] == 40);
}

TEST_CASE("it warns of repeated games, and of timed players without cores") {
  const Words match = {"tournament", "--position", kPosition, "--max-plies", "1",
                       "--games",    "4",          "--out",   "games.jsonl"};
  CHECK_THAT(run_ringside(match + Words{"--player", "depth=1", "--player", "depth=1"}).err,
             ContainsText("2 games repeat another move for move"));
  const Words crowded = {
      "--player", "time=0.001,threads=256,algorithm=mcts", "--player", "random", "--concurrency", "2"};
  CHECK_THAT(run_ringside(match + crowded + Words{"--dry-run"}).err, ContainsText("need 512 cores"));
}

TEST_CASE("a terminal shows the table while games go on") {
  Process runner(ringside_command(kRandomMatch + Words{"--games", "1000000", "--out", "games.jsonl"}),
                 {.terminal = true});
  CHECK_THAT(runner.read_until(" left"), ContainsText("Losses") && ContainsText("a against b"));
}

TEST_CASE("a settings file stands for flags, and typed flags win") {
  const TempFolder folder;
  const std::string settings = folder.write("settings.json", R"({"format": 1, "games": 8, "Max_Plies": 9,
      "allow-null-moves": true, "sprt": [0, 5], "players": [{"name": "a, b", "algorithm": "random"}, "depth=1"]})");
  CHECK(play({"tournament", "--settings", settings, "--games", "2"}) ==
        play({"tournament", "--player", "name=a\\, b,random", "--player", "depth=1", "--games", "2",
              "--max-plies", "9", "--allow-null-moves"}));
  check_refused({"tournament", "--settings", folder.write("a.json", R"({"gamez": 2})")},
                "did you mean 'game");
  check_refused({"tournament", "--settings", folder.write("b.json", R"({"format": 2})")}, "format 1");
  check_refused({"tournament", "--settings", folder.write("c.json", R"({"force": "no"})")}, "true or false");
}

TEST_CASE("a bad value in a settings file is reported with the file's name") {
  const TempFolder folder;
  for (const char* text : {R"({"games": "many"})", R"({"games": 2, "player": "level=11"})"}) {
    const std::string settings = folder.write("bad.json", text);
    check_refused({"selfplay", "--settings", settings, "--out", "games.jsonl"},
                  "the settings in " + settings);
  }
}

TEST_CASE("bad usage gets one line, and leaves the file as it was even with --force") {
  const TempFolder folder;
  const Words out = {"--force", "--out", folder.write("games.jsonl", "precious")};
  const Words match = kRandomMatch + out + Words{"--games", "2"};
  check_refused(kRandomMatch + out + Words{"--games", "3"}, "even");
  check_refused(Words{"tournament", "--player", "random", "--games", "2"} + out, "--player");
  check_refused(match + Words{"--shard", "1/2"}, "--seed");
  check_refused(match + Words{"--sprt", "5,0"}, "below");
  check_refused(match + Words{"--resume"}, "not both");
  check_refused(match + Words{"--player", "net=" + folder.file("none")}, "none");
  check_refused(match + Words{"--player", "command=" + folder.file("none")}, "failed to start");
  check_refused(match + Words{"--book", folder.write("book.txt", std::string(kPosition) + "\nnonsense\n")},
                "line 2");
  check_refused(match + Words{"--html", folder.file("none/report.html")}, "report.html");
  CHECK(read_file(folder.file("games.jsonl")) == "precious");
  check_refused({"standings", "--pairs", "1,2,3"}, "five counts");
  check_refused({"standings", folder.file("games.jsonl")}, "line 1");
  check_refused({"standings", folder.file("games.jsonl"), "--exclude-reason", "boredom"}, "boredom");
}

TEST_CASE("--shuffle takes each position of a book once, in the seed's order") {
  const Words match = kRandomMatch + Words{"--games", "20", "--max-plies", "1"};
  const auto starts = [&](const Words& flags) {
    Words positions;
    for (const json& game : play(match + flags)) positions.push_back(game["start"]);
    return positions;
  };
  const Words in_order = starts({"--openings", "random"});
  CHECK(std::set(in_order.begin(), in_order.end()).size() == 10);
  std::string lines;
  for (std::size_t game = 0; game < in_order.size(); game += 2) lines += in_order[game] + '\n';
  const TempFolder folder;
  const Words flags = {"--book", folder.write("book.txt", lines), "--shuffle"};
  const Words shuffled = starts(flags);
  CHECK(shuffled != in_order);
  CHECK(std::is_permutation(shuffled.begin(), shuffled.end(), in_order.begin(), in_order.end()));
  CHECK(shuffled == starts(flags));
  check_refused(match + Words{"--shuffle", "--out", "games.jsonl"}, "--book");
}

TEST_CASE("self-play keeps a random opening in the record") {
  const json game = play({"selfplay", "--player", "random", "--games", "1", "--openings", "random"})[0];
  CHECK((game["notes"][1].is_null() && game["notes"][2].is_object()));
}

TEST_CASE("repeated pairs decide no SPRT") {
  const TempFolder folder;
  const json answer =
      answer_of({"tournament", "--player", "nodes=200,net=hand,hash=1", "--player", "depth=1,net=hand,hash=1",
                 "--position", kPosition, "--games", "40", "--sprt", "0,200", "--out", folder.file("games")});
  CHECK(answer["games"] == 40);
  CHECK(answer["repeated_pairs"] == 19);
  CHECK(answer["match"]["decision"].is_null());
}

TEST_CASE("no output of a run or of standings replaces an input or another kind of file") {
  const TempFolder folder;
  const std::string games = folder.file("games.jsonl");
  const Words match = kRandomMatch + Words{"--games", "2"};
  const std::string book = folder.write("book.txt", kPosition);
  const std::string settings = folder.write("settings.json", "{}");
  const std::string net = folder.write("my.net", "weights");
  check_refused(match + Words{"--book", book, "--out", book, "--force"}, "would replace");
  check_refused(match + Words{"--settings", settings, "--out", settings, "--force"}, "would replace");
  check_refused(match + Words{"--player", "net=" + net, "--out", net, "--force"}, "would replace");
  check_refused({"selfplay", "--player", "net=" + net, "--games", "1", "--out", games, "--html", net},
                "would replace");
  CHECK(read_file(book) + read_file(settings) + read_file(net) == std::string(kPosition) + "{}weights");

  const Words reports = {"--html", folder.file("report"), "--csv", folder.file("table")};
  answer_of(match + Words{"--out", games} + reports);
  answer_of(Words{"standings", games} + reports);
  const std::string shard = folder.write("shard-1.json", read_file(games));
  std::filesystem::create_symlink(shard, folder.file("link.html"));
  check_refused({"standings", "--html", shard, games}, "would replace");
  check_refused({"standings", games, "--html", folder.file("link.html")}, "would replace");
  CHECK(read_file(shard) == read_file(games));

  const std::string log = folder.write("log", "earlier\n");
  run_command({"sh", "-c", R"("$0" standings "$1" --csv /dev/stdout >> "$2")", program_path(), games, log});
  CHECK_THAT(read_file(log), ContainsText("earlier\n") && ContainsText("name,elo"));
}

TEST_CASE("standings gives results by opening, each player's effort, and a row for each game and move") {
  const TempFolder folder;
  const auto line = [](int id, const char* start, const char* result) {
    const json notes = {nullptr,
                        {{"nodes", 10}, {"seconds", 0.5}, {"score", {{"win_in", 3}}}},
                        {{"nodes", 300}, {"seconds", 2}}};
    return json{{"format", 1},    {"id", id},         {"first", "=a"},
                {"second", "b"},  {"start", start},   {"moves", {"x", "y", "z"}},
                {"notes", notes}, {"result", result}, {"reason", "goal"}}
               .dump() +
           '\n';
  };
  // North moves first from the other position, so there the second player makes the third move.
  const std::string path = folder.write(
      "games", line(0, kPosition, "1-0") + line(2, kPosition, "0-1") + line(4, kOtherPosition, "1-0"));
  const Words command = {"standings",     path, path, "--games-csv", folder.file("g"), "--moves-csv",
                         folder.file("m")};
  const json answer = answer_of(command);
  CHECK(answer["openings"][0] == json{{"opening", std::string(kPosition) + " moves x"},
                                      {"wins", 1},
                                      {"draws", 0},
                                      {"losses", 1},
                                      {"score", 0.5}});
  CHECK(answer["players"][0]["nodes_per_move"].get<double>() == Approx(610.0 / 3));
  CHECK(answer["players"][1]["seconds_per_move"] == 1);
  CHECK(answer["first_side"]["interval"][0].get<double>() == Approx(0.2077).margin(1e-4));
  answer_of(command);
  const Words games = lines_of(read_file(folder.file("g")));
  const Words moves = lines_of(read_file(folder.file("m")));
  REQUIRE((games.size() == 4 && moves.size() == 10));
  CHECK_THAT(games[2], ContainsText(",0-1,0,goal,3,x y z") && ContainsText("'=a"));
  CHECK(moves[2] == ",0,2,b,y,1.0000,3,,0,10,0.500000");
  check_refused({"standings", path, "--moves-csv", folder.file("g")}, "would replace");
}

}  // namespace
}  // namespace ringside::test
