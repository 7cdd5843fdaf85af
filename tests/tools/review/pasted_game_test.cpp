#include "tools/review/pasted_game.hpp"

#include <nlohmann/json.hpp>

#include "tests/support/catch.hpp"

namespace ringside {
namespace {

using Moves = std::vector<std::string>;

const Moves kOpening = {"123321", "213312", "a1-a2", "f6-e5"};

std::string game_line(std::uint64_t id, const std::string& moves) {
  GameRecord record = read_pasted_game(moves);
  record.id = id;
  return record_json(record).dump() + "\n";
}

TEST_CASE("a move list reads the same however it is written") {
  const std::string text =
      GENERATE(as<std::string>(), "123321 213312 a1-a2 f6-e5", "123321,213312,a1a2,f6e5",
               "1. 123321  213312\n2. 11-21   66-55", "1. 123321\n2. 213312\n3. 11-21\n4. 66-55\n",
               "1.123321 1...213312 2.11-21 2…66-55 *", "1) 123321 213312 2) A1 A2 F6 E5",
               "1\t123321\t213312\r\n2\ta1 → a2\tf6 – e5\r\n", "123321 213312 0|6 35 | 28",
               "\xEF\xBB\xBF"
               "Club final, round 2\n2024-03-12\n\n1. 123321 213312\n2. 11-21!? 66-55?",
               "# A game\n123321 // South\n213312 ; a calm reply\n11-21 {not 12-23,\nwhich loses} 66-55 "
               "(66-46 (or 66-64))",
               "[Event \"Final #2 (rapid)\"]\n\n1. 123321 213312 2. 11-21 $1 [%clk 0:10] 66-55",
               "Move;South;North\n1;123321;213312\n2;11-21;66-55;a fine move",
               R"(["123321", "213312", "a1-a2", "f6-e5"])",
               "| Move | South | North |\n|---|---|---|\n| 1 | 123321 | 213312 |\n| 2 | 11-21 | 66-55 |",
               "South: 123321\nNorth: 213312\nSouth: a1-a2 a quiet start\nNorth: f6-e5",
               "- 123321\n- 213312\n- 11-21\n- 66-55",
               "{A note first}\nMoves: \"123321\" \"213312\" 11 - 21, 66 - 55");
  INFO(text);
  const GameRecord record = read_pasted_game(text);
  CHECK(record.game == "gyges");
  CHECK(record.moves == kOpening);
  CHECK(record.variant.setup_rows == 1);
  CHECK_FALSE(record.ending);
}

TEST_CASE("a punch may be pasted in any notation") {
  const std::string punch = GENERATE(as<std::string>(), "f6xe6-a2", "f6 × e6 → a2", "f6-e6(a2)", "f6-e6 (a2)",
                                     "66x65=21", "66 x 65 = 21", "35|34|6");
  CHECK(read_pasted_game("1. 123321 233211\n2. 16-26 " + punch + " (a comment)").moves.back() == "f6xe6-a2");
}

TEST_CASE("squares passed over are part of a move, not a comment") {
  CHECK(read_pasted_game("123321 213312 12-(22-)32").moves.back() == "b1-b3");
}

TEST_CASE("a move number never completes an unfinished move") {
  CHECK_THROWS_WITH(read_pasted_game("123321 213312 12-(22-) 2. 66-55"), ContainsText("move 3: '12-(22-)'"));
  CHECK_THROWS_AS(read_pasted_game("x1-) 2. 123321 9 213312"), InputError);
}

TEST_CASE("the game, the set-up rule, the start and the players come from the text") {
  CHECK(read_pasted_game("1. b1-b2n swap c5s").game == "rushi");
  CHECK(read_pasted_game("301020/020301 321123").variant.setup_rows == 2);
  CHECK(read_pasted_game("123321 213312", {.setup_rows = 2}).variant.setup_rows == 2);

  const std::string start = "321123/000000/000000/000000/000000/321123 n";
  CHECK(read_pasted_game(start + "\nc6-c5").start == start);
  CHECK(read_pasted_game("c6-c5", {.position = start}).start == start);
  const GameRecord record =
      read_pasted_game("[South \"Zoé\"]\nNorth: B. Ng\n[Position \"" + start + "\"]\n1... c6-c5");
  CHECK(record.start == start);
  CHECK(record.first == "Zoé");
  CHECK(record.second == "B. Ng");
}

TEST_CASE("a result after the moves is kept as a resignation") {
  const std::string last =
      GENERATE(as<std::string>(), "0-1", "0 - 1", "resigns", "3. South resigns", "North wins");
  CHECK(read_pasted_game("123321 213312 11-21 66-55\n" + last).ending ==
        Ending{Result::second_wins, Reason::resignation});
}

TEST_CASE("what is wrong with a move list is named with its place") {
  const auto [text, message] = GENERATE(table<std::string, std::string>(
      {{"# note\n1. 123321 213312\n2. 11-21 11-31", "line 3: move 4 (numbered 2): "},
       {"123321 213312 11-21 oops", "line 1: move 4: 'oops' is not a move"},
       {"123321 213312\nand then 11-21", "line 2: move 3: 'and' is not a move"},
       {"123321 213312 11 21", "line 1: move 3: "},
       {"12332\n213312", "line 1: move 1: "},
       {"123321\n{never closed", "line 2: the comment that begins with '{' has no '}'"},
       {"123321 213312 1-0\n123321", "one game at a time"},
       {"Only a title", "no moves"},
       {"", "no moves"},
       {std::string(kMaxMoveListBytes + 1, 'a'), "at most 1 MiB"}}));
  CHECK_THROWS_WITH(read_pasted_game(text), ContainsText(message));
}

TEST_CASE("a game file gives its first game, or the one with the id") {
  const std::string file = game_line(4, "123321 213312") + "\n" + game_line(7, "b1-b2n");
  CHECK(read_pasted_game(file).game == "gyges");
  CHECK(read_pasted_game(file, {.id = 7}).moves == Moves{"b1-b2n"});
  CHECK_THROWS_WITH(read_pasted_game(file, {.id = 5}), ContainsText("none of its 2 games has the id 5"));
  CHECK_THROWS_WITH(read_pasted_game(file, {.game = "rushi"}), ContainsText("a game of gyges"));
}

TEST_CASE("a saved game may be spread over several lines") {
  const GameRecord record = read_pasted_game("123321 213312 11-21 66-55");
  CHECK(read_pasted_game(record_json(record).dump(2)).moves == kOpening);
}

TEST_CASE("a stored game is found behind a fence or a comment, and an array of games is named as such") {
  const std::string line = game_line(0, "123321 213312 a1-a2 f6-e5");
  CHECK(read_pasted_game("```json\n" + line + "```\n").moves == kOpening);
  CHECK(read_pasted_game("// Tuesday\n" + line).moves == kOpening);
  CHECK_THROWS_WITH(read_pasted_game("[\n" + line + "]"), ContainsText("not a JSON array"));
}

}  // namespace
}  // namespace ringside
