#include "engine/game_state.hpp"
#include "engine/text.hpp"
#include "tests/reference/minimax.hpp"
#include "tests/reference/positions.hpp"
#include "tests/support/catch.hpp"

namespace ringside::rushi {
namespace {

constexpr std::string_view kStart = "NCXXCN/....../....../....../scxxcs b Aa - 0";

GameState after(std::string_view position, std::string_view moves) {
  GameState game("rushi", {}, position);
  for (const std::string& move : split(moves, " ")) game.play(move);
  return game;
}

TEST_CASE("placing puts down the piece in hand and takes up the one that points there") {
  CHECK(GameState("rushi", {}).position() == kStart);
  CHECK(after(kStart, "b1-b2e").position() == "N.XXCN/.E..../....../....../scxxcs g Ca - 1");
  for (const char* move : {"B1-B2E", "b1b2e", "b1 b2 east", "b1 → b2e"})
    CHECK(after(kStart, "").play(move) == "b1-b2e");
}

TEST_CASE("an illegal Rushi move is refused with the rule it breaks") {
  const auto [moves, reason] = GENERATE(table<std::string, std::string>({
      {"b1-c2n", "b1 does not point at c2"},
      {"b1-c1n", "c1 is occupied"},
      {"b2-b3n", "no piece on b2"},
      {"b5-b4n", "only your own"},
      {"b1-b2", "needs a facing"},
      {"b1-b2n b5-b4s a1-a2n", "the piece in hand is a cross"},
      {"swap-a1n b5-b4s swap-a1n", "two of your turns in a row"},
      {"pass", "no other move"},
      {"b1-b6n", "'b6' is off the board"},
      {"b1-b2q", "write a move as"},
      {"swap", "write a move as"},
  }));
  CHECK_THROWS_WITH(after(kStart, moves), ContainsText(reason));
}

TEST_CASE("a piece placed on the far row is locked, and six of them win") {
  constexpr std::string_view kPosition = "....../scxxcs/....../N...../.LLLLL b Aa - 40";
  CHECK(after(kPosition, "a4-a5").ending() == Ending{Result::first_wins, Reason::home});
  CHECK_THROWS_WITH(after(kPosition, "a4-a5n"), ContainsText("has no facing"));
  CHECK_THROWS_WITH(after(kPosition, "swap-b5n"), ContainsText("never moves"));
}

TEST_CASE("a side with no other move passes, and may then swap again") {
  auto game = after("lll.ll/s...../....../....E./.LLLLL g Ca g 125", "");
  REQUIRE(game.legal_moves().size() == 1);
  game.play("pass");
  game.play("e4-f4");
  CHECK(game.play("swap-a2e") == "swap-a2e");
}

TEST_CASE("a piece on the own back row is warned after move 89 and loses after move 100") {
  const std::string rows = "C...../XXCNN./....../scxxcs/......";
  const auto warned = [&](int count, Side side) {
    return Rushi::parse_position(rows + " b Cc - " + std::to_string(count), {}).warned(side);
  };
  CHECK_FALSE(warned(88, Side::first));
  CHECK(warned(89, Side::first));
  CHECK_FALSE(warned(89, Side::second));
  CHECK_FALSE(after(rows + " b Cc - 98", "d2-d3").ending());
  CHECK(after(rows + " b Cc - 99", "d2-d3").ending() == Ending{Result::second_wins, Reason::back_row});
  CHECK(after(rows + " g Cc - 99", "b4-b5").ending() == Ending{Result::draw, Reason::back_row});
  CHECK(after("....../XXCNNC/....../scxxcs/...... b Cc - 120", "c2-c1").ending() ==
        Ending{Result::second_wins, Reason::back_row});
}

TEST_CASE("only repetitions from move 100 on count") {
  const int count = GENERATE(80, 96, 100);
  auto game = after("....../XXCNNC/....../scxxcs/...... b Cc - " + std::to_string(count), "");
  const std::array<std::string_view, 4> cycle = {"c2-c3", "b4-b3", "c3-c2", "b3-b4"};
  while (!game.ending()) game.play(cycle[game.plies() % cycle.size()]);
  CHECK(game.ending() == Ending{Result::draw, Reason::repetition});
  CHECK(game.history<Rushi>().position().count == 108);
}

TEST_CASE("a Rushi side is threatened when the opponent would win if it were to move") {
  Random random(1);
  int threats = 0;
  for (int i = 0; i < 5000; ++i) {
    const Position position = reference::random_rushi_position(random);
    Position turned = position;
    turned.side = other(position.side);
    if (Rushi::threatened(position) != reference::wins_within<Rushi>(turned, 1))
      FAIL(*Rushi::position_text(position));
    threats += Rushi::threatened(position);
  }
  CHECK(threats > 50);
}

TEST_CASE("a Rushi position that cannot be is refused with the reason") {
  const auto [text, reason] = GENERATE(table<std::string, std::string>({
      {"NCXXC./....../....../....../scxxcs b Aa - 0", "Blue has 5 pieces"},
      {"NCXXCN/....../...x../....../scxxcs b Aa - 0", "Green has 7 pieces"},
      {"NCXXC./...L../....../....../scxxcs b Aa - 0", "d2 is locked"},
      {"NCXXC./....../....../s...../Ncxxcs b Aa - 0", "a5 is on its far row"},
      {"llllll/....../....../....../LLLLLL b Aa - 0", "both sides"},
      {"NCXXCN/....../....../scxxcs b Aa - 0", "4 rows"},
      {"NCXXCN/...../....../....../scxxcs b Aa - 0", "has 5 squares"},
      {"NCXXCA/....../....../....../scxxcs b Aa - 0", "may hold only"},
      {"NCXXCN/....../....../....../scxxcs s Aa - 0", "b or g"},
      {"NCXXCN/....../....../....../scxxcs b Na - 0", "in hand"},
      {"NCXXCN/....../....../....../scxxcs b Aa x 0", "may not swap"},
      {"NCXXCN/....../....../....../scxxcs b Aa - -1", "whole number"},
      {"NCXXCN/....../....../....../scxxcs b Aa - 99999999999", "whole number"},
      {"NCXXCN/....../....../....../scxxcs", "side to move, hands"},
  }));
  CHECK(GameState::game_of(text) == "rushi");
  CHECK_THROWS_WITH(Rushi::parse_position(text, {}), ContainsText(reason));
}

}  // namespace
}  // namespace ringside::rushi
