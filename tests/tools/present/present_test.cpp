#include "tests/support/catch.hpp"
#include "tools/present/board.hpp"
#include "tools/present/presenter.hpp"
#include "tools/present/scene_json.hpp"
#include "tools/present/words.hpp"
#include "tools/support/text.hpp"

namespace ringside {
namespace {

TEST_CASE("North sees the Gygès board turned half round, with its rings and the last move marked") {
  GameState state("gyges", {}, "321123/000000/000000/000000/000000/112233 s");
  state.play("a1-a4");
  CHECK(unpainted(board_text(state, {.bottom = Side::second, .mark_movable = true})) ==
        "          South's goal\n"
        "   ┌─────────────────────────┐\n"
        " 1 │  3   2   1   1   2  (·) │\n"
        " 2 │  ·   ·   ·   ·   ·   ·  │\n"
        " 3 │  ·   ·   ·   ·   ·   ·  │\n"
        " 4 │  ·   ·   ·   ·   ·  (3) │\n"
        " 5 │  ·   ·   ·   ·   ·   ·  │\n"
        " 6 │ [3] [3] [2] [2] [1] [1] │\n"
        "   └─────────────────────────┘\n"
        "      f   e   d   c   b   a\n"
        "          North's goal\n");
  CHECK(turn_text(state) == "North to move");
}

TEST_CASE("a Rushi arrow turns with the board") {
  const GameState state("rushi", {}, "ECXXCN/....../....../....../scxxcs b Aa - 0");
  CHECK_THAT(board_text(state), ContainsText("B→"));
  CHECK_THAT(board_text(state, {.bottom = Side::second}), ContainsText("B←"));
}

TEST_CASE("a compact board has the squares alone, from the top row") {
  const auto lines = compact_board(GameState("gyges", {}, "321123/000000/000000/000000/000000/112233 s"));
  REQUIRE(lines.size() == 6);
  CHECK(unpainted(lines[0]) == "1 1 2 2 3 3");
  CHECK(unpainted(lines[1]) == "· · · · · ·");
}

TEST_CASE("a move is spelled out, and drawn along its route") {
  GameState state("gyges", {}, "321123/000000/000000/000000/000000/321123 s");
  CHECK_THAT(board_svg(state, {{"c1xd1-c3", true}}),
             ContainsText(R"(<g class="move suggested"><polyline points="120,260 150,260 "/>)") &&
                 ContainsText(R"(<circle class="drop" cx="120" cy="180")"));
  state.play("c1xd1-c3");
  CHECK(last_move_text(state) == "  the 1 jumps    c1 → d1\n  punches the 1  from d1 to c3\n");
}

TEST_CASE("a scene shows the threat of the side that has moved") {
  const std::string board = "000000/000000/000000/000000/122233/112331 ";
  CHECK(scene_json(GameState("gyges", {}, board + "n"))["threat"]["to"] == "goal-second");
  CHECK(scene_json(GameState("gyges", {}, board + "s"))["threat"].is_null());
}

TEST_CASE("a Rushi frame names the squares where each side locks") {
  const Json locks = scene_json(GameState("rushi", {}))["frames"][0]["locks"];
  CHECK(locks["first"] == Json{"a5", "b5", "c5", "d5", "e5", "f5"});
  CHECK(locks["second"][0] == "a1");
}

TEST_CASE("in random games of every kind, each move leaves its piece where the next scene shows it") {
  for (const GameInfo& game : all_games()) {
    Random random(1);
    GameState state(game.name, {});
    while (!state.ending()) {
      const std::string move = state.random_move(random);
      const MoveSquares squares = move_squares(state, move);
      CHECK_THAT(board_svg(state, {{move}}), ContainsText("move played"));
      state.play(move);
      if (squares.to.empty() || !state.position()) continue;
      CHECK(presenter(state).scene(state).pieces.at(squares.to) == squares.piece);
    }
  }
}

TEST_CASE("a move that is drawn on a terminal has an arrow on each square that it leaves") {
  const GameState state("gyges", {}, "000000/000000/000000/110000/200123/122333 s");
  const auto drawn = [&](Side bottom) {
    return unpainted(board_text(state, {.bottom = bottom, .move = "b4-a4-a5-c5"}));
  };
  CHECK_THAT(drawn(Side::first), ContainsText("1⇑ (1)⇐"));
  CHECK_THAT(drawn(Side::second), ContainsText("(1)⇒ 1⇓"));
  CHECK_THAT(unpainted(board_text({"rushi", {}}, {.move = "c1-d2n"})), ContainsText("(B×)⇗"));
}

}  // namespace

}  // namespace ringside
