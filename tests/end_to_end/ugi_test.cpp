#include <algorithm>
#include <csignal>
#include <regex>

#include "tests/support/catch.hpp"
#include "tests/support/program.hpp"
#include "tests/support/reference_data.hpp"

namespace ringside::test {
namespace {

using Lines = std::vector<std::string>;

const Lines kEngine =
    ringside_command({"ugi", "--threads", "1", "--hash", "2", "--net", "hand", "--seed", "1"});

Lines starting_with(const std::string& prefix, const std::string& output) {
  Lines lines = lines_of(output);
  std::erase_if(lines, [&](const std::string& line) { return !line.starts_with(prefix); });
  return lines;
}

std::string answers_to(const std::string& commands) {
  const Outcome outcome = run_command(kEngine, commands);
  CHECK(outcome.status == 0);
  CHECK(outcome.err.empty());
  return outcome.out;
}

Lines moves_in(const std::string& output) {
  Lines moves = starting_with("bestmove ", output);
  for (std::string& line : moves) line = line.substr(9, line.find(' ', 9) - 9);
  return moves;
}

bool matches(const std::string& text, const char* pattern) {
  return std::regex_match(text, std::regex(pattern));
}

TEST_CASE("ringside-ugi needs no arguments, and lists the options that Helios's clients set") {
  const Outcome outcome = run_command({program_path() + "-ugi"}, "ugi\r\nisready\r\nquit\r\n");
  CHECK(outcome.status == 0);
  CHECK_THAT(outcome.out, ContainsText("\nid name Ringside") && ContainsText("\nid author "));
  for (const std::string name : {"maxPly", "maxTime", "maxNodes", "threads", "randomize"}) {
    CHECK_THAT(outcome.out, ContainsText("\noption " + name + "\n"));
  }
  CHECK(outcome.out.ends_with("\nugiok\nreadyok\n"));
}

TEST_CASE("non-breaking spaces part the words of a command") {
  const std::string output =
      answers_to("setoption\u00A0maxPly \u00A01\nsetpos\u00A0start\ngo\u00A0clock\u00A09\n");
  CHECK_THAT(output, ContainsText("info ply 1 ") && !ContainsText("error"));
}

TEST_CASE("a win scores 100,000,000 less its distance, whichever way the board is written") {
  const std::string board = GENERATE(as<std::string>(), "000000/000000/121100/223312/003300/000000",
                                     "00000000000012110022331200330000000000");
  CHECK_THAT(answers_to("setoption maxPly 3\nsetpos data " + board + "\ngo\n"),
             ContainsText("\nbestmove 14|21|28 score 99999997 time "));
}

TEST_CASE("info lines are pairs of a key and a value") {
  const std::string output = answers_to("setoption maxPly 4\nsetpos start\ngo\n");
  const Lines infos = starting_with("info ", output);
  REQUIRE(infos.size() > 1);
  for (const std::string& line : infos) {
    INFO(line);
    CHECK(matches(
        line,
        R"(info ply \d+ bestmove (\S+) score -?\d+ nodes \d+ nps \d+ time [\d.]+ pv \1( [\d|]+ [\d|]+)*)"));
  }
  CHECK(matches(lines_of(output).back(), R"(bestmove \d+\|\d+(\|\d+)? score -?\d+ time [\d.]+)"));
}

TEST_CASE("piped searches all run to their limits after the input has ended") {
  const std::string output =
      answers_to("setoption maxPly 2\ngo\nsetoption maxPly 3\ngo\nsetoption maxPly 4\ngo");
  std::string depths;
  const Lines lines = lines_of(output);
  for (std::size_t at = 1; at < lines.size(); ++at) {
    if (lines[at].starts_with("bestmove")) depths += lines[at - 1].substr(0, 11);
  }
  CHECK(depths == "info ply 2 info ply 3 info ply 4 ");
}

TEST_CASE("a search without limits ends by itself when no stop can come") {
  CHECK(moves_in(answers_to("go\n")).size() == 1);
}

TEST_CASE("the engine leaves a long search when its front end has gone") {
  const std::string pipeline = R"(printf 'setoption maxTime 3600\ngo\n' | "$0" ugi --threads 1 | head -n 2)";
  const Outcome outcome = run_command({"sh", "-c", pipeline, program_path()});
  CHECK(starting_with("info ply", outcome.out).size() == 1);
}

TEST_CASE("stop straight after go gives exactly one move, before the next readyok") {
  Process engine(kEngine);
  engine.send("setoption maxTime 3600\nsetoption maxPly 99\nsetoption threads 2\nstop\n");
  for (int round = 0; round < 50; ++round) {
    engine.send("setpos start\ngo\n");
    engine.send("stop\nstop\nisready\n");
    const Lines moves = moves_in(engine.read_until("readyok\n"));
    REQUIRE(moves.size() == 1);
    CHECK(moves[0] != "null");
  }
}

TEST_CASE("isready is answered during a search, which goes on until it is ended") {
  Process engine(kEngine);
  engine.send("setoption maxTime 3600\ngo\nisready\n");
  CHECK(moves_in(engine.read_until("readyok\n")).empty());
  engine.send("setpos start\nisready\n");
  CHECK(moves_in(engine.read_until("readyok\n")).empty());
  const bool by_signal = GENERATE(false, true);
  if (by_signal) {
    engine.signal(SIGINT);
  } else {
    engine.send("quit\n");
  }
  const Outcome outcome = engine.finish();
  CHECK(outcome.status == (by_signal ? 130 : 0));
  CHECK(moves_in(outcome.out).size() == 1);
}

TEST_CASE("a bad command gets one info string, and the engine carries on") {
  const std::string command = GENERATE(
      as<std::string>(), "hello", "setoption", "setoption maxTime soon", "setoption maxPly -1",
      "setoption threads 0", "setoption game chess", "setoption algorithm magic", "setoption net missing.net",
      "setoption tune nothing 1", "setpos", "setpos data 12", "setpos start moves 0|35", "newgame x",
      "\x1B[A\xFF", std::string("a\0b", 3), std::string(300'000, 'x'));
  INFO(command.substr(0, 50));
  const std::string output = answers_to("setoption maxPly 1\n" + command + "\nsetpos start\ngo\n");
  CHECK(starting_with("info string error: ", output).size() == 1);
  CHECK(matches(moves_in(output).at(0), R"([\d|]+)"));
}

TEST_CASE("a go that cannot be obeyed is still answered, and never for an earlier position") {
  const std::string commands =
      GENERATE(as<std::string>(), "setpos start\nsetpos data 123\ngo\n", "go quickly\n",
               "setpos data 000000000000000000000000233332122111 moves a5-goal\ngo\n");
  CHECK(moves_in(answers_to(commands)) == Lines{"null"});
}

TEST_CASE("setpos game speaks of set-ups and Rushi in their own notation") {
  const Lines moves =
      moves_in(answers_to("setoption maxNodes 200\nsetoption setupRows 1\nsetpos game\ngo\nsetpos game moves "
                          "321123 321123\ngo clock 5 0.1\n"
                          "setoption game rushi\nnewgame 4\nsetpos start moves b1-b2n\ngo\n"));
  REQUIRE(moves.size() == 3);
  CHECK(matches(moves[0], "[123]{6}"));
  CHECK(matches(moves[1], "[a-f]1[-x].*"));
  CHECK(matches(moves[2], "[a-f]5-.*|swap-.*"));
}

TEST_CASE("randomize varies the move, and without it a seed fixes the move") {
  const auto different_moves = [](const std::string& setting) {
    std::string commands = "setoption maxPly 1\nsetoption randomize " + setting + "\n";
    for (int seed = 0; seed < 12; ++seed) commands += "newgame " + std::to_string(seed) + "\ngo\n";
    const Lines moves = moves_in(answers_to(commands));
    return std::ranges::count(moves, moves.at(0)) < std::ssize(moves);
  };
  CHECK(different_moves("true"));
  CHECK_FALSE(different_moves("false"));
}

}  // namespace
}  // namespace ringside::test
