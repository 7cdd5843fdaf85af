#include "tools/records/pasted_game.hpp"

#include <nlohmann/json.hpp>

#include "tests/support/catch.hpp"

namespace ringside {
namespace {

using Moves = std::vector<std::string>;

const Moves kPastedMoves = {"123321", "213312", "a1-a2", "f6-e5"};

std::string pasted_line(std::uint64_t id, const std::string& moves) {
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
  CHECK(record.moves == kPastedMoves);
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
  CHECK(record.players[0].name == "Zoé");
  CHECK(record.players[1].name == "B. Ng");
}

TEST_CASE("a result after the moves is kept as a resignation") {
  const std::string last =
      GENERATE(as<std::string>(), "0-1", "0 - 1", "resigns", "3. South resigns", "North wins");
  CHECK(read_pasted_game("123321 213312 11-21 66-55\n" + last).ending ==
        Ending{Result::second_wins, Reason::resignation});
}

TEST_CASE("moves are read whatever labels, cells and comments stand between them") {
  const std::string rest = GENERATE(
      as<std::string>(), "3;A;11-21\n4;B;66-55", "3,A,11-21\n4,B,66-55",
      "| 3 | A | 11-21 |\n| 4 | B | 66-55 |", "3;South;11-21;a quiet start\n4;North;66-55;",
      "South:11-21 North:66-55", "South: 11-21; North: 66-55", "Ann: 11-21\nBen: 66-55 at once",
      "White: 11-21\nBlack: 66-55", "11-21# 66-55", "a1 to a2\nf6 to e5", "11-21 ; 12-22 was better\n66-55",
      "11-21 ; 66-55 is forced\n66-55", "11-21 (2. 15-24 {a) fast b) safe}) 66-55",
      "11-21 (2. 15-24 {sad :( }) 66-55", "11-21 {a (b} 66-55 {c) d}", "11-21 [%note {]}] 66-55",
      "['11-21', '66-55']", "[Round \"2\"] [Site \"a ] b\"] 11-21 66-55");
  INFO(rest);
  CHECK(read_pasted_game("South: Ann\nNorth: Ben\n123321 213312\n" + rest).moves == kPastedMoves);
}

TEST_CASE("the first moves after a position are not taken for a title") {
  const std::string start = "Position: 321123/000000/000000/000000/000000/321123 s\n";
  CHECK(read_pasted_game(start + "A: c1-e3\nB: c6-e4").moves == Moves{"c1-e3", "c6-e4"});
  const std::string lost = GENERATE(as<std::string>(), "Ann: c1-e3\nBen: c6-e4", "Ann plays c1-e3",
                                    "Ann: c1-e9", "13 35", "1335", "South: Ann c1-e3", "Date: today c1-e3");
  INFO(lost);
  CHECK_THROWS_WITH(read_pasted_game(start + lost), ContainsText("line 2: "));
}

TEST_CASE("a move that may be part of a remark is refused with its line") {
  const std::string text = GENERATE(
      as<std::string>(), "123321 213312\n3;Ann;11-21", "123321 213312\n11-21 ; 66-55 a fine move",
      "123321 213312\n11-21; 66-55 a fine move", "123321 213312\nAnn:11-21 Ben:66-55",
      "\nAnn: 123321\nBen: 213312", "123321 213312\nthen a1 to a2", "123321 213312\n11-21check 66-55check",
      "123321 213312\nnow 11-21check too", "1) 123321 2) 213312\n3) 11-21 (oops\n4) 66-55",
      "123321 213312\n11-21 :(\n66-55 :)", "123321 213312\nSouth wins by 11-21", "123321 213312 draw\n11-21",
      "123321 213312 North wins\n11-21", "123321 213312 1/2\n11-21", "123321 213312\nResult: 1-0 11-21",
      "\nAnn b1-b2n", "123321 213312\nthen 11 21", "123321 213312\n１１-２１ ６６-５５",
      "1,South,123321\n2,#N/A,213312",
      "123321 213312 1-0\n[FEN \"321123/000000/000000/000000/000000/321123 s\"] c1-e3");
  INFO(text);
  CHECK_THROWS_WITH(read_pasted_game(text), ContainsText("line 2: "));
}

TEST_CASE("a facing may be spelled out") {
  CHECK(read_pasted_game("b1-b2north b5-b4south").moves == Moves{"b1-b2n", "b5-b4s"});
}

TEST_CASE("a result is read however it is written, before or after the moves") {
  const auto [value, result] = GENERATE(table<std::string, Result>({{"draw", Result::draw},
                                                                    {"1/2 - 1/2", Result::draw},
                                                                    {"½-½", Result::draw},
                                                                    {"1 - 0", Result::first_wins},
                                                                    {"1:0", Result::first_wins},
                                                                    {"0 : 1", Result::second_wins},
                                                                    {"South wins", Result::first_wins},
                                                                    {"Ben won", Result::second_wins},
                                                                    {"north resigned", Result::first_wins}}));
  const std::string tag = GENERATE_COPY("Result: " + value, "[Result \"" + value + "\"]");
  INFO(tag);
  for (const std::string& text : {tag + "\n123321 213312", "123321 213312\n" + tag}) {
    const GameRecord record = read_pasted_game("North: Ben\n" + text);
    CHECK(record.moves.size() == 2);
    CHECK(record.ending.value().result == result);
  }
}

TEST_CASE("a game that the rules did not end keeps its cause") {
  const auto ended_by = [](const std::string& cause) {
    return read_pasted_game("[Termination \"" + cause + "\"]\n123321 213312 1-0");
  };
  CHECK(ended_by("time forfeit").ending->reason == Reason::time);
  CHECK(ended_by("Normal").ending->reason == Reason::resignation);
  CHECK(ended_by("rules infraction").ending->reason == Reason::illegal_move);
  CHECK(ended_by("abandoned").detail == "abandoned");
  CHECK(read_pasted_game("123321 213312 0-1 on time").ending == Ending{Result::second_wins, Reason::time});
  CHECK(read_pasted_game("123321 213312 South lost on time").ending ==
        Ending{Result::second_wins, Reason::time});
}

TEST_CASE("moves that are quoted after the end are commentary") {
  const std::string end = GENERATE(as<std::string>(), "resigns", "0-1", "South resigns 0-1", "resigned.");
  const std::string after =
      GENERATE(as<std::string>(), "\n12-22 65-45", " 3. 12-22", "\nBetter was 2. 12-22.",
               ", because of 12-22 65-45", "\n321123 was a safer set-up");
  INFO(end + after);
  const GameRecord record = read_pasted_game("123321 213312 11-21 66-55 " + end + after);
  CHECK(record.moves == kPastedMoves);
  CHECK(record.ending == Ending{Result::second_wins, Reason::resignation});
}

TEST_CASE("names and titles may hold what looks like a comment or a move") {
  const GameRecord record = read_pasted_game(
      "[Event \"Cup 2025/26, boards 1-2\"]\nCup 2025/26, boards 1-2, 12-14 March\nSouth: Team #1 # the "
      "hosts\n"
      "[North \"R2-D2 (b) \x1B[31m\"] 123321 213312");
  CHECK(record.players[0].name == "Team #1");
  CHECK(record.players[1].name == "R2-D2 (b) ?[31m");
  CHECK(record.moves.size() == 2);
  const GameRecord other = read_pasted_game("South: Lee, Ann, North: 3M\n123321 213312\nWinner: North");
  CHECK(other.players[0].name == "Lee, Ann");
  CHECK(other.players[1].name == "3M");
  CHECK(other.ending.value().result == Result::second_wins);
}

TEST_CASE("a goal may be named as gyges-online names it") {
  const std::string south = "213132 132231 e1-b2 b6xc6-d3 f1xd3-c2 e6xf6-a4 a1-e2 d6-d5 b1 → ";
  const std::string north =
      "132231/000000/000000/000000/000000/213132 n\ne6-b5 b1xc1-d4 f6xd4-c5 e1xf1-a3 a6-e5 d1-d2 b6 → ";
  CHECK(read_pasted_game(south + "P2*").ending == Ending{Result::first_wins, Reason::goal});
  CHECK(read_pasted_game(north + "P1*").ending == Ending{Result::second_wins, Reason::goal});
  CHECK_THROWS_WITH(read_pasted_game(south + "P1*"), ContainsText("your own goal"));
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
       {"123321 213312 resigns\n\nGame 2\n1. b1-b2n", "line 4: 'b1-b2n' follows the result"},
       {"Result: good\n123321", "line 1: 'good' is not a result"},
       {"Result: 1-0\n123321 0-1", "line 2: the result is given as both 1-0 and 0-1"},
       {"South: \xC8\xE2\xE0\xED\n123321", "line 1: the text is not UTF-8; save it as UTF-8"},
       {"Only a title", "no moves"},
       {"", "no moves"},
       {std::string(kMaxMoveListBytes + 1, 'a'), "at most 1 MiB"}}));
  CHECK_THROWS_WITH(read_pasted_game(text), ContainsText(message));
}

TEST_CASE("a game file gives its first game, or the one with the id") {
  const std::string file = pasted_line(4, "123321 213312") + "\n" + pasted_line(7, "b1-b2n");
  CHECK(read_pasted_game(file).game == "gyges");
  CHECK(read_pasted_game(file, {.id = 7}).moves == Moves{"b1-b2n"});
  CHECK_THROWS_WITH(read_pasted_game(file, {.id = 5}), ContainsText("none of its 2 games has the id 5"));
  CHECK_THROWS_WITH(read_pasted_game(file, {.game = "rushi"}), ContainsText("a game of gyges"));
}

TEST_CASE("a saved game may be spread over several lines") {
  const GameRecord record = read_pasted_game("123321 213312 11-21 66-55");
  CHECK(read_pasted_game(record_json(record).dump(2)).moves == kPastedMoves);
}

TEST_CASE("a stored game is found behind a fence or a comment, and an array of games is named as such") {
  const std::string line = pasted_line(0, "123321 213312 a1-a2 f6-e5");
  CHECK(read_pasted_game("```json\n" + line + "```\n").moves == kPastedMoves);
  CHECK(read_pasted_game("// Tuesday\n" + line).moves == kPastedMoves);
  CHECK_THROWS_WITH(read_pasted_game("[\n" + line + "]"), ContainsText("not a JSON array"));
}

}  // namespace
}  // namespace ringside
