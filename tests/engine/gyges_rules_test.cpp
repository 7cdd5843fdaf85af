#include "engine/game_state.hpp"
#include "engine/gyges/route.hpp"
#include "engine/text.hpp"
#include "tests/reference/positions.hpp"
#include "tests/support/catch.hpp"

namespace ringside::gyges {
namespace {

/// A board as South sees it, row 6 first.
GameState diagram(std::vector<std::string> rows, std::string_view side = "s", Variant variant = {}) {
  std::ranges::reverse(rows);
  return {"gyges", variant, join(rows, "/") + " " + std::string(side)};
}

GameState classic(Variant variant = {}) {
  return {"gyges", variant, "321123/000000/000000/000000/000000/321123 s"};
}

/// The move as we write it, or else the refusal.
std::string answer(GameState game, std::string_view move) {
  try {
    return game.play(move);
  } catch (const InputError& error) {
    return error.what();
  }
}

TEST_CASE("a ring jumps exactly as many steps as its size") {
  CHECK(answer(classic(), "a1-a4") == "a1-a4");
  CHECK(answer(classic(), "a1-c2") == "a1-c2");
  CHECK_THAT(answer(classic(), "a1-a6"), ContainsText("exactly 3 steps"));
  CHECK_THAT(answer(classic(), "a2-a3"), ContainsText("no ring on a2"));
}

TEST_CASE("a ring is picked from the nearest row") {
  CHECK_THAT(answer(classic(), "a6-a3"),
             ContainsText("nearest row with a ring that can move, which is row 1"));
}

TEST_CASE("the next row plays when all of the nearest row is stuck") {
  const auto game = diagram({"......",  //
                             "......",  //
                             "13....",  //
                             ".....1",  //
                             "222211",  //
                             "3.3.3."});
  CHECK_THAT(answer(game, "a1-a4"), ContainsText("a1 is stuck"));
  CHECK(answer(game, "b2-c3") == "b2-c3");
  CHECK_THAT(answer(game, "f3-f4"), ContainsText("which is row 2"));
}

TEST_CASE("only the last step of a series may be onto a ring") {
  const auto game = diagram({"331112",  //
                             "33...2",  //
                             "......",  //
                             "......",  //
                             "2.....",  //
                             "2....1"});
  CHECK_THAT(answer(game, "a1-a3"), ContainsText("blocked"));
}

TEST_CASE("a line is never travelled twice") {
  const auto game = diagram({"333322",  //
                             "22..11",  //
                             "......",  //
                             "......",  //
                             "1.....",  //
                             "1....."},
                            "s", {.allow_null_moves = true});
  CHECK(answer(game, "a1-a2-a3") == "a1-a3");
  CHECK_THAT(answer(game, "a1-a1"), ContainsText("same line twice"));
  CHECK_THAT(answer(game, "a1-a2-a1"), ContainsText("same line twice"));
}

TEST_CASE("a punched ring may not go beyond the ring nearest to the opponent") {
  const auto game = diagram({"......",  //
                             "......",  //
                             "333...",  //
                             "......",  //
                             "...222",  //
                             "111123"});
  CHECK(answer(game, "a1xb1-f4") == "a1xb1-f4");
  CHECK_THAT(answer(game, "a1xb1-f5"), ContainsText("nearest to the opponent, which is on row 4"));
  CHECK_THAT(answer(game, "a1xb1-a4"), ContainsText("a4 is occupied"));
  CHECK_THAT(answer(game, "a1xb1-goal"), ContainsText("never into a goal"));
  CHECK_THAT(answer(game, "a1xb1"), ContainsText("say where the punched ring goes"));
  CHECK_THAT(answer(game, "a1-b1"), ContainsText("bounce on it or punch it"));
  CHECK_THAT(answer(game, "a1xa2-a3"), ContainsText("no ring on a2 to punch"));
}

TEST_CASE("a move must change the board unless null moves are allowed") {
  const std::vector<std::string> rows = {"333322",  //
                                         "22....",  //
                                         "......",  //
                                         "......",  //
                                         "11....",  //
                                         "11...."};
  const std::string move = GENERATE("a1xb1-a1", "a1-a1");
  CHECK_THAT(answer(diagram(rows), move), ContainsText("must change the board"));
  CHECK(answer(diagram(rows, "s", {.allow_null_moves = true}), move) == move);
}

TEST_CASE("entering the opponent's goal wins, in every notation") {
  const std::vector<std::string> rows = {"3.....",  //
                                         "....12",  //
                                         "...312",  //
                                         "3...12",  //
                                         "....12",  //
                                         "...3.."};
  auto south = diagram(rows);
  CHECK_THAT(answer(south, "14-S"), ContainsText("your own goal"));
  CHECK_THAT(answer(south, "d1-goal-d6"), ContainsText("passes through a goal"));
  for (const char* move : {"d1-goal", "D1 GOAL", "14-N", "3|37", "d1goal", "d1-goal!"})
    CHECK(answer(south, move) == "d1-goal");
  for (const char* move : {"a6-goal", "61-S", "30|36"}) CHECK(answer(diagram(rows, "n"), move) == "a6-goal");

  south.play("d1-goal");
  CHECK(south.ending() == Ending{Result::first_wins, Reason::goal});
  CHECK_FALSE(south.position());
  CHECK_THAT(answer(south, "a6-b4"), ContainsText("game is over"));
}

TEST_CASE("the third occurrence of a position is a draw") {
  auto game = classic();
  for (int round = 0; round < 2; ++round) {
    for (const char* move : {"c1xb1-c1", "c6xb6-c6", "b1xc1-b1", "b6xc6-b6"}) {
      REQUIRE_FALSE(game.ending());
      game.play(move);
    }
  }
  CHECK(game.ending() == Ending{Result::draw, Reason::repetition});
  CHECK(game.legal_moves().empty());
}

TEST_CASE("moves and punches read in every notation") {
  for (const char* move :
       {"f1-e3", "f1e3", "F1 E3", "f1 → e3", "f1->e3", "16-35", "16 35", "5|16", " f1–e3\r\n"}) {
    CHECK(answer(classic(), move) == "f1-e3");
  }
  const GameState north("gyges", {}, "321123/000000/000000/000000/000000/321123 n");
  for (const char* move :
       {"f6xe6-a2", "f6 × e6 → a2", "f6-e6(a2)", "66x65=21", "35|34|6", "F6XE6A2", "66-(56-55)x65=21"}) {
    CHECK(answer(north, move) == "f6xe6-a2");
  }
}

TEST_CASE("text that is no move is refused with the form or the square at fault") {
  for (const char* move :
       {"", "f1", "f1-", "1635", "f1-e3-", "hello", "5|", "5||16", "1|2|3|4", "f1-(e3", "f1-e33"}) {
    CHECK_THAT(answer(classic(), move), ContainsText("write a move as"));
  }
  CHECK_THAT(answer(classic(), "g1-e3"), ContainsText("'g1' is off the board"));
  CHECK_THAT(answer(classic(), "16-75"), ContainsText("'75' is off the board"));
  CHECK_THAT(answer(classic(), "5|38"), ContainsText("0 to 37"));
  CHECK_THAT(answer(classic(), "321123"), ContainsText("both sides have set up"));
  CHECK_THAT(answer(classic(), join(std::vector<std::string>(1000, "c1-d1"), "-")),
             ContainsText("more squares"));
}

TEST_CASE("listed bounces and passed squares must be a legal route") {
  CHECK(answer(classic(), "c1-d1-e1-e3") == "c1-e3");
  CHECK(answer(classic(), "13-14x15=33") == "c1xe1-c3");
  CHECK(answer(classic(), "16-(26-36-)35") == "f1-e3");
  CHECK(answer(classic(), "16-(25-)35") == "f1-e3");
  CHECK_THAT(answer(classic(), "16-(36-26-)35"), ContainsText("squares in brackets"));
  CHECK_THAT(answer(classic(), "c1-e1-e3"), ContainsText("exactly 1 step, which cannot lead from c1 to e1"));
  CHECK_THAT(answer(classic(), "c1-c2-c3"), ContainsText("no ring on c2 to bounce on"));
  CHECK_THAT(answer(classic(), "c1xd1xe1-e3"), ContainsText("a punch ends the move"));
}

TEST_CASE("a route, written out square by square, reads back as its move") {
  Random random(3);
  for (int i = 0; i < 2000; ++i) {
    const Position position = reference::random_position<Gyges>(random);
    const Move move = Gyges::random_move(position, random);
    const bool punch = move.kind() == Move::Kind::punch;
    const Route route = route_of(position, move);
    std::string text = square_text(position, move.from());
    for (const SeriesSquares& series : route) {
      REQUIRE(std::ssize(series) == 1 + position.board.size_at(series[0]));
      text += "-(";
      for (std::size_t step = 1; step + 1 < series.size(); ++step)
        text += square_text(position, series[step]) + "-";
      text += ")" + square_text(position, series.back());
    }
    if (punch) text += "=" + square_text(position, move.drop());
    CAPTURE(*Gyges::position_text(position), text);
    REQUIRE(Gyges::parse_move(position, text) == move);
  }
}

TEST_CASE("each side sets up two rings of each size on its first two rows") {
  GameState game("gyges", {});
  CHECK(game.perft(1) == 83'160);
  CHECK(answer(game, "321123/000000") == "321123");
  CHECK_THAT(answer(game, "321122"),
             ContainsText("two rings of each size, but this has 2 of size 1, 3 of size 2"));
  CHECK_THAT(answer(game, "321/123"), ContainsText("'321' has 3 squares"));
  CHECK_THAT(answer(game, "321000/000000/000123"), ContainsText("one or two rows"));
  CHECK_THAT(answer(game, "a1-a2"), ContainsText("South must first place"));
  CHECK(game.play("3.1.2./.2.3.1") == "301020/020301");
  CHECK(game.play("100223/310000") == "100223/310000");
  CHECK(game.position() == "301020/020301/000000/000000/310000/100223 s");
}

TEST_CASE("the home-row rule allows only the home row") {
  const GameState game("gyges", {.setup_rows = 1});
  CHECK(game.perft(2) == 90 * 90);
  CHECK_THAT(answer(game, "301020/020301"), ContainsText("home row"));
}

TEST_CASE("a position may lack its side and slashes, use dots, or have Helios's goals") {
  const std::string text =
      GENERATE("321123000000000000000000000000321123", "32112300000000000000000000000032112300",
               "321123/....../....../....../....../321123 S", "321123/000000/000000/000000/000000/321123/00");
  CHECK(GameState("gyges", {}, text).position() == classic().position());
}

TEST_CASE("a position that cannot be is refused with the reason") {
  const auto [text, reason] = GENERATE(table<std::string, std::string>({
      {"321123/000000/000000/000000/321123 s", "30 squares"},
      {"321123/00000/0000000/000000/000000/321123 s", "'00000' has 5 squares"},
      {"321124/000000/000000/000000/000000/321123 s", "'321124' may hold only"},
      {"321122/000000/000000/000000/000000/321123 s", "four rings of each size"},
      {"321123/000000/000000/000000/000000/321123 b", "s or n"},
      {"32112300000000000000000000000032112301", "the goals"},
      {"000000/000000/000000/000000/000000/000000 n", "South sets up first"},
      {"321123/000000/000000/000000/000000/000000 s", "North's turn"},
      {"321120/000000/000003/000000/000000/000000 n", "first two rows"},
      {"", "0 squares"},
  }));
  CHECK_THROWS_WITH(Gyges::parse_position(text, {}), ContainsText(reason));
}

}  // namespace
}  // namespace ringside::gyges
