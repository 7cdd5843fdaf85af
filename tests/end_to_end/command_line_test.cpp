#include <sstream>

#include "tests/support/catch.hpp"
#include "tests/support/program.hpp"
#include "tests/support/reference_data.hpp"

// What every command has in common.
namespace ringside::test {
namespace {

using Words = std::vector<std::string>;

/// As `ringside --help` lists them.
Words command_names() {
  const std::string help = run_ringside({"--help"}).out;
  const std::size_t start = help.find("Commands:");
  Words names;
  for (const std::string& line : lines_of(help.substr(start, help.find("\n\n", start) - start))) {
    if (line.find_first_not_of(' ') == 2) std::istringstream(line) >> names.emplace_back();
  }
  return names;
}

void check_refused(const Outcome& outcome, const std::string& cause) {
  CHECK(outcome.status == 2);
  CHECK(outcome.out.empty());
  CHECK(lines_of(outcome.err).size() == 1);
  CHECK_THAT(outcome.err, ContainsText("ringside: ") && ContainsText(cause));
}

TEST_CASE("every command has help with an example, and refuses a flag that it does not know") {
  const Words names = command_names();
  REQUIRE(names.size() >= 5);
  for (const std::string& name : names) {
    INFO(name);
    const Outcome help = run_ringside({name, "--help"});
    CHECK(help.status == 0);
    CHECK_THAT(help.out, ContainsText("Usage: ringside " + name));
    CHECK_THAT(help.out.substr(help.out.find("\nExample")), ContainsText("ringside " + name));
    CHECK(run_ringside({"help", name}).out == help.out);
    check_refused(run_ringside({name, "--no-such-flag"}), "--no-such-flag");
    check_refused(run_ringside({name, "--seed"}), "--seed");
  }
}

TEST_CASE("without a command the program shows its help as an error") {
  const Outcome outcome = run_ringside({});
  CHECK(outcome.status == 2);
  CHECK_THAT(outcome.err, ContainsText("Usage: "));
  CHECK_THAT(run_ringside({"--version"}).out, ContainsText("ringside "));
}

TEST_CASE("a bad command, flag, position, move or path gets one clear line and status 2") {
  const auto [words, cause] = GENERATE(table<Words, std::string>(
      {{{"analise"}, "did you mean 'analyse'?"},
       {{"--json", "moves"}, "a command must come before"},
       {{"moves", "--postion", "x"}, "did you mean '--position'?"},
       {{"moves", "--json=yes"}, "takes no value"},
       {{"moves", "--moves", "321123", "321123"}, "needs quotes"},
       {{"moves", "--game", "chess"}, "'chess'"},
       {{"moves", "--setup-rows", "3"}, "--setup-rows"},
       {{"moves", "--position", ""}, "--position"},
       {{"moves", "--position", "333333/000000/000000/000000/000000/321123"}, "--position"},
       {{"moves", "--position", "two\nlines"}, "--position"},
       {{"moves", "--moves", "321123 321123 a1-a6"}, "move 3: 'a1-a6'"},
       {{"moves", "--input", "missing.txt"}, "'missing.txt'"},
       {{"moves", "--input", "."}, "directory"},
       {{"moves", "--input", "-", "--position", "x"}, "not both"},
       {{"perft"}, "--depth is required"},
       {{"perft", "--depth", "-1"}, "--depth"},
       {{"perft", "--depth", "1", "--depth", "2"}, "twice"},
       {{"analyse", "--time", "nan"}, "--time"},
       {{"analyse", "--time", "0,5"}, "with a point"},
       {{"analyse", "--depth", "101"}, "from 1 to 100"},
       {{"analyse", "--nodes", "99999999999999999999"}, "--nodes"},
       {{"analyse", "--threads", "0"}, "--threads"},
       {{"analyse", "--hash", "999999999"}, "--hash"},
       {{"analyse", "--seed", "-1"}, "--seed"},
       {{"analyse", "--lines", "0"}, "--lines"},
       {{"analyse", "--algorithm", "minimax"}, "alphabeta or mcts"},
       {{"analyse", "--net", "missing.net"}, "'missing.net'"}}));
  INFO(words.back());
  check_refused(run_ringside(words), cause);
}

TEST_CASE("there is colour only on a terminal, and not with NO_COLOR") {
  const Words words = {"moves", "--game", "rushi"};
  CHECK_THAT(run_ringside(words, "", {.terminal = true}).out, ContainsText("\x1B["));
  CHECK_THAT(run_ringside(words, "", {.environment = {{"NO_COLOR", "1"}}, .terminal = true}).out,
             !ContainsText("\x1B["));
  CHECK_THAT(run_ringside(words).out, !ContainsText("\x1B["));
}

}  // namespace
}  // namespace ringside::test
