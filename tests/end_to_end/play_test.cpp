#include <csignal>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/program.hpp"
#include "tests/support/reference_data.hpp"

namespace ringside::test {
namespace {

using nlohmann::json;
using Words = std::vector<std::string>;

const std::string kOpening = "321123 321123";

/// South's 1 on a5 bounces on the 1 on a6 into the goal.
const std::string kWinInOne = "000000/000000/000000/000000/122233/112331 s";

/// Runs `play` against a quick opponent, with a state folder of its own.
class PlayRuns {
 public:
  Launch launch(bool terminal = false) const {
    return {.environment = {{"XDG_STATE_HOME", folder_.file("state")}},
            .folder = folder_.path(),
            .terminal = terminal};
  }

  static Words command(Words flags) {
    flags.insert(flags.begin(), {"play", "--seed", "1", "--threads", "1", "--net", "hand"});
    return ringside_command(flags);
  }

  Outcome play(const Words& flags, const std::string& input) const {
    return run_command(command(flags), input, launch());
  }

  /// The game whose path was printed last.
  static json saved(const Outcome& outcome) {
    const std::size_t start = outcome.out.find('/', outcome.out.rfind("saved in "));
    return json::parse(
        read_file(outcome.out.substr(start, outcome.out.find_first_of("\r\n", start) - start)));
  }

  json played(const Words& flags, const std::string& input) const { return saved(play(flags, input)); }

  std::ptrdiff_t saved_count() const {
    return std::distance(std::filesystem::directory_iterator(folder_.file("state/ringside")), {});
  }

  const TempFolder& folder() const { return folder_; }

 private:
  TempFolder folder_;
};

TEST_CASE_METHOD(PlayRuns, "a whole game can be played, of either kind and against either search") {
  const std::string game = GENERATE("gyges", "rushi");
  const std::string algorithm = GENERATE("alphabeta", "mcts");
  Process process(command({"--game", game, "--algorithm", algorithm, "--nodes", "300", "--side", "second"}),
                  launch());
  for (std::string prompt; (prompt = process.read_until("> ")).find("Game over") == std::string::npos;) {
    process.send("save! now.jsonl\n");
    process.read_until("> ");
    const json now = json::parse(read_file(folder().file("now.jsonl")));
    std::string moves;
    for (const std::string move : now["moves"]) moves += move + ' ';
    const bool setting_up = prompt.find("to set up> ") != std::string::npos;
    const json legal =
        setting_up
            ? json("321123")
            : run_ringside({"moves", "--game", game, "--moves", moves, "--json"}).json()["moves"][0]["move"];
    process.send(legal.get<std::string>() + '\n');
  }
  const Outcome outcome = process.finish();
  CHECK(outcome.status == 0);
  CHECK(saved(outcome)["result"].is_string());
  CHECK_THAT(saved(outcome).dump(), ContainsText("nodes=300"));
}

TEST_CASE_METHOD(PlayRuns, "the board is seen from the player's side, with the rings that may move marked") {
  CHECK_THAT(play({"--moves", "321123 123321"}, "").out,
             ContainsText(" 1 │ [3] [2] [1] [1] [2] [3] │\n   └"));
  CHECK_THAT(play({"--moves", "321123 112233 a1-a4"}, "").out,
             ContainsText(" 6 │ [3] [3] [2] [2] [1] [1] │\n   └"));
}

TEST_CASE_METHOD(PlayRuns, "the computer's bounces are spelled out") {
  const Outcome outcome = play({"--position", kWinInOne, "--side", "second", "--level", "9"}, "");
  CHECK_THAT(outcome.out,
             ContainsText("  bounces on the ") && ContainsText(" → goal\n") && ContainsText("You lose."));
  CHECK(saved(outcome)["reason"] == "goal");
}

TEST_CASE_METHOD(PlayRuns, "an illegal move is explained and asked for again") {
  const Outcome outcome = play({"--moves", kOpening}, "a6-a3\nhlep\n\xFF\x1B[2J\nundo twice\nA1 A4\n");
  CHECK_THAT(outcome.out, ContainsText("'a6-a3' is not a legal move: ") &&
                              ContainsText("did you mean 'help'?") && ContainsText("type undo by itself") &&
                              !ContainsText("\x1B"));
  CHECK(saved(outcome)["moves"][2] == "a1-a4");
  CHECK(outcome.status == 0);
}

TEST_CASE_METHOD(PlayRuns, "a set-up may be typed or asked for") {
  CHECK(played({}, "321121\n301020/020301\n")["moves"][0] == "301020/020301");
  CHECK(played({"--setup-rows", "1"}, "301020/020301\nauto\n")["moves"][0].get<std::string>().size() == 6);
}

TEST_CASE_METHOD(PlayRuns, "a punch without its drop asks where the ring goes") {
  CHECK(played({"--moves", kOpening}, "c1xd1\nb6\nc3\n")["moves"][2] == "c1xd1-c3");
}

TEST_CASE_METHOD(PlayRuns, "null moves are legal only in their variant") {
  const Words flags = {"--position", "211332/000000/000000/000000/000000/321123 s"};
  CHECK(played(flags, "b1-b1\n")["moves"].empty());
  CHECK(played({flags[0], flags[1], "--allow-null-moves"}, "b1xc1-b1\n")["moves"][0] == "b1xc1-b1");
}

TEST_CASE_METHOD(PlayRuns, "help, moves and hint tell the player and change nothing") {
  const Outcome outcome = play({"--position", kWinInOne}, "help\nmoves a5\nhint\nboard\n");
  for (const char* part : {"resign", "The 1 on a5:", "a5-goal", "a forced win in 1 ply", "Position: "}) {
    CHECK_THAT(outcome.out, ContainsText(part));
  }
  CHECK(saved(outcome)["moves"].empty());
}

TEST_CASE_METHOD(PlayRuns, "undo takes back the player's move with its answer, a win, or a resignation") {
  CHECK(played({"--moves", kOpening}, "a1-a4\nundo\n")["moves"].size() == 2);
  CHECK(played({"--position", kWinInOne}, "a5-goal\nundo\n")["result"].is_null());
  CHECK(played({}, "resign\nundo\n")["result"].is_null());
  CHECK_THAT(play({"--side", "second"}, "undo\n").out, ContainsText("no move to take back"));
}

TEST_CASE_METHOD(PlayRuns, "resigning loses the game, and no move is taken afterwards") {
  const json game = played({"--moves", kOpening}, "resign\na1-a4\n");
  CHECK(game["result"] == "0-1");
  CHECK(game["reason"] == "resignation");
  CHECK(game["moves"].size() == 2);
}

TEST_CASE_METHOD(PlayRuns, "review offers a mistake for another try, and the saved game keeps the review") {
  const std::string path = folder().write("game.txt", kWinInOne + "\na5-a4 {too slow}\n0-1");
  const Outcome outcome = play({"--load", path, "--side", "first"}, "review\na5-a4\nhint\na5-goal\n");
  CHECK_THAT(outcome.out, ContainsText("Mistake 1 of 1") && ContainsText("That is what you played") &&
                              ContainsText("Hint: look at") && ContainsText("Right.") &&
                              ContainsText("could win at once"));
  const json node = saved(outcome)["study"]["nodes"][1];
  CHECK(node["comment"] == "too slow");
  CHECK(node["review"]["judgement"] == "missed-win");
  CHECK_THAT(play({"--position", kWinInOne}, "review\n").out, ContainsText("when it is over"));
}

TEST_CASE_METHOD(PlayRuns, "why explains the computer's last move") {
  const std::string win_in_three = "000000/000000/121100/223312/003300/000000 s";
  CHECK_THAT(play({"--position", win_in_three, "--side", "second", "--level", "8"}, "why\n").out,
             ContainsText("South played c3xd4-e5") && ContainsText("It threatens") &&
                 ContainsText("win in 3 plies"));
  CHECK_THAT(play({"--position", win_in_three}, "why\n").out, ContainsText("has not moved yet"));
}

TEST_CASE_METHOD(PlayRuns, "a saved game goes on with its side, level and variant") {
  play({"--side", "second", "--level", "2", "--setup-rows", "1"}, "321123\nsave my game.jsonl\nquit\n");
  const json before = json::parse(read_file(folder().file("my game.jsonl")));
  for (const Outcome& outcome : {play({"--load", "my game.jsonl"}, ""), play({}, "load 'my game.jsonl'\n")}) {
    CHECK_THAT(outcome.out, ContainsText("You are North, against level 2."));
    CHECK(saved(outcome) == before);
  }
  CHECK_THAT(play({"--load", "my game.jsonl", "--level", "3"}, "").out, ContainsText("level 3."));
  CHECK_THAT(play({"--game", "rushi"}, "load\n").out, ContainsText("You are North"));
}

TEST_CASE_METHOD(PlayRuns, "a list of moves loads as people write it") {
  folder().write("game.txt",
                 "\xEF\xBB\xBF"
                 "Club final\r\n1. 123321  213312\r\n2. 11-21   66-55 {calm}\r\n");
  CHECK(played({"--load", "game.txt"}, "")["moves"] == json{"123321", "213312", "a1-a2", "f6-e5"});
}

TEST_CASE_METHOD(PlayRuns, "the opponent of a loaded game is always the built-in one") {
  json game = played({"--moves", kOpening}, "");
  std::string text = game.dump();
  text.insert(text.find("algorithm="), "command=./engine,");
  folder().write("game.jsonl", text);
  const Outcome outcome = play({"--load", "game.jsonl"}, "a1-a4\n");
  CHECK(outcome.status == 0);
  CHECK_THAT(saved(outcome).dump(), !ContainsText("command="));
}

TEST_CASE_METHOD(PlayRuns, "no file is replaced unasked, and no game is lost") {
  folder().write("notes", "mine");
  const Outcome outcome =
      play({}, "321123\nsave notes\nsave no/such/folder\nload missing\nload notes\nnew\nquit\n");
  CHECK(read_file(folder().file("notes")) == "mine");
  CHECK(saved(outcome)["moves"][0] == "321123");
  play({}, "save! notes\n");
  play({}, "");
  CHECK(read_file(folder().file("notes")) != "mine");
  CHECK(saved_count() == 3);
}

TEST_CASE_METHOD(PlayRuns, "every move is saved in one private file, so a killed program loses nothing") {
  Process process(command({"--game", "rushi", "--level", "1"}), launch());
  process.send("a2n\nf2n\n");
  for (int prompt = 0; prompt < 3; ++prompt) process.read_until("to move> ");
  process.signal(SIGKILL);
  process.finish();
  REQUIRE(saved_count() == 1);
  const auto file = std::filesystem::directory_iterator(folder().file("state/ringside"))->path();
  CHECK(std::filesystem::status(file).permissions() == std::filesystem::perms{0600});
  CHECK(played({}, "load\n")["moves"].size() == 4);
}

TEST_CASE_METHOD(PlayRuns, "save keeps a snapshot, which later moves leave alone and load goes back to") {
  const json game = played({"--game", "rushi", "--level", "1"}, "a2n\nsave\nf2n\nload\n");
  CHECK(game["moves"].size() == 2);
  CHECK(saved_count() == 3);
}

TEST_CASE_METHOD(PlayRuns, "save! brings a loaded saved game up to date, and replaces no other input") {
  const std::string line = played({"--moves", kOpening}, "").dump() + '\n';
  for (const std::string& text : {line + line, kOpening, line}) {
    const std::string path = folder().write("loaded", text);
    const Outcome outcome = play({"--load", "loaded"}, "a1-a4\nsave! ./loaded\n");
    CHECK((read_file(path) == text) == (text != line));
    CHECK((outcome.out.find("would replace") != std::string::npos) == (text != line));
  }
}

TEST_CASE_METHOD(PlayRuns, "a game that cannot be saved is printed instead") {
  folder().write("state", "a file in the folder's place");
  const Outcome outcome = play({}, "321123\n");
  CHECK(outcome.status == 1);
  CHECK(json::parse(lines_of(outcome.out).back())["moves"][0] == "321123");
}

TEST_CASE_METHOD(PlayRuns, "Ctrl-C saves the game, at the prompt and while the computer thinks") {
  const bool terminal = GENERATE(false, true);
  const bool thinking = GENERATE(false, true);
  Process process(command({"--game", "rushi", "--time", "1000"}), launch(terminal));
  process.read_until("to move> ");
  if (thinking) {
    process.send("b1-b2n\n");
    process.read_until("takes up");
  }
  process.signal(SIGINT);
  const Outcome outcome = process.finish();
  CHECK(outcome.status == 130);
  CHECK(saved(outcome)["moves"].size() == (thinking ? 1 : 0));
}

TEST_CASE_METHOD(PlayRuns, "a terminal has completion, editing and history") {
  Process process(command({"--moves", kOpening}), launch(true));
  for (const char* keys : {"a1-b\t\r", "unx\x7F\t\r", "\x1B[A\x1B[A\r", "\x04"}) {
    process.read_until("> ");
    process.send(keys);
  }
  const Outcome outcome = process.finish();
  CHECK_THAT(outcome.out, ContainsText("Taken back: a1-b3"));
  CHECK(saved(outcome)["moves"][2] == "a1-b3");
  CHECK(outcome.status == 0);
}

TEST_CASE_METHOD(PlayRuns, "one seed gives one game") {
  const auto moves = [&] { return played({"--game", "rushi", "--level", "3"}, "a2n\nf2\nn\n")["moves"]; };
  CHECK(moves().size() == 4);
  CHECK(moves() == moves());
}

TEST_CASE_METHOD(PlayRuns, "Rushi asks for a piece or a facing only when there is a choice") {
  const std::string cross = "NCXXCN/....../....../....../scxxcs b Ca - 0";
  const std::string arrow = "NCXXCN/....../....../....../scxxcs b Aa - 0";
  const std::string locks = ".CXXCN/....../....../N....s/.cxxcs b Aa - 0";
  const auto [position, input, move, asks_piece, asks_facing] =
      GENERATE_COPY(table<std::string, std::string, std::string, bool, bool>(
          {{cross, "a2\n", "a1-a2", false, false},
           {cross, "b2\nc1\n", "c1-b2", true, false},
           {arrow, "a2\nright\n", "a1-a2e", false, true},
           {arrow, "b2\nb1\nw\n", "b1-b2w", true, true},
           {arrow, "b2 s\nc1\n", "c1-b2s", true, false},
           {arrow, "swap C1\nnorth\n", "swap-c1n", false, true},
           {arrow, "b2\n\nb1-b2e\n", "b1-b2e", true, false},
           {locks, "a5\n", "a4-a5", false, false}}));
  const Outcome outcome = play({"--position", position}, input);
  CHECK(saved(outcome)["moves"][0] == move);
  CHECK((outcome.out.find("Which piece") != std::string::npos) == asks_piece);
  CHECK((outcome.out.find("Which way") != std::string::npos) == asks_facing);
}

TEST_CASE_METHOD(PlayRuns, "Rushi shows arrows, both hands, the turn, the count and the warning") {
  const std::string out = play({"--position", "ECXXCN/....../....../....../scxxcs b Cx - 90"}, "c4\n").out;
  for (const char* part : {"B→", "g↓", "Blue: cross in hand", "Green: X in hand", "Blue to move> ",
                           "Moves played: 90", "Warning: Blue loses", "none of your pieces points at it"}) {
    CHECK_THAT(out, ContainsText(part));
  }
}

TEST_CASE_METHOD(PlayRuns, "a forced pass is announced and made") {
  const Outcome outcome = play({"--position", "....../W...../..cxx./...css/LLLLL. b Aa b 40"}, "undo\n");
  CHECK_THAT(outcome.out,
             ContainsText("Blue has no move and must pass.") && ContainsText("no move to take back"));
  CHECK(saved(outcome)["moves"][0] == "pass");
}

TEST_CASE_METHOD(PlayRuns, "a puzzle refutes a wrong move, and is solved by following its hints") {
  const std::string game = GENERATE("gyges", "rushi");
  const json puzzle =
      json::parse(lines_of(read_file(source_path("data/puzzles/" + game + ".jsonl"))).front())["puzzles"][0];
  const json moves = run_ringside({"moves", "--position", puzzle["position"], "--json"}).json()["moves"];
  const json right = *std::find_if(moves.begin(), moves.end(),
                                   [&](const json& legal) { return legal["move"] == puzzle["move"]; });
  const json wrong = *std::find_if(moves.begin(), moves.end(),
                                   [&](const json& legal) { return legal["position"] != right["position"]; });

  Process process(command({"--game", game, "--puzzle"}), launch());
  CHECK_THAT(process.read_until("> "), ContainsText("Puzzle 1 of "));
  process.send(wrong["move"].get<std::string>() + '\n');
  std::string said = process.read_until("> ");
  CHECK_THAT(said, ContainsText("does not win in "));
  while (said.find("Solved!") == std::string::npos) {
    process.send("hint\nhint\n");
    process.read_until("> hint\nHint: ");  // the second hint, which follows a prompt
    process.send(process.read_until("\n"));
    process.read_until("> ");
    said = process.read_until("> ");
  }
  CHECK(process.finish().status == 0);
}

TEST_CASE_METHOD(PlayRuns, "a puzzle can be chosen, played out and tried again") {
  const Outcome outcome = play({"--puzzle", "1"}, "puzzle 0\nsolution\nhint\nretry\nquit\n");
  CHECK_THAT(outcome.out, ContainsText("the puzzle must be a whole number") && ContainsText("-goal\n") &&
                              ContainsText("this puzzle is over") && ContainsText("--puzzle 1\n"));
}

TEST_CASE_METHOD(PlayRuns, "bad flags are refused before the game begins") {
  const Words flags = GENERATE(Words{"--level", "11"}, Words{"--side", "left"}, Words{"--load", "missing"},
                               Words{"--moves", "a1-a4"}, Words{"--time", "-1"}, Words{"--algorithm", "best"},
                               Words{"--load", "x", "--moves", "321123"}, Words{"--puzzle", "0"},
                               Words{"--puzzle", "--moves", "321123"});
  const Outcome outcome = play(flags, "");
  CHECK(outcome.status == 2);
  CHECK(outcome.out.empty());
  CHECK(lines_of(outcome.err).size() == 1);
}

}  // namespace
}  // namespace ringside::test
