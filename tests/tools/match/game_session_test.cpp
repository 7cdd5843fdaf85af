#include "tools/match/game_session.hpp"
#include "tests/support/catch.hpp"

namespace ringside {
namespace {

GameSession rushi_session(const std::string& start, const std::string& first, const std::string& second) {
  return GameSession({.game = "rushi", .players = {{{"", first}, {"", second}}}, .start = start});
}

void play_first_moves(GameSession& game, int count) {
  for (int ply = 0; ply < count; ++ply) game.play(game.state().legal_moves().front().move);
}

TEST_CASE("undo goes back to a person's last choice, or one ply where no person plays") {
  const auto [first, second, plies] = GENERATE(table<std::string, std::string, std::size_t>(
      {{"", "", 3}, {"", "level=2", 2}, {"level=2", "", 3}, {"level=1", "level=10", 3}}));
  GameSession game = rushi_session("", first, second);
  play_first_moves(game, 4);
  game.undo();
  CHECK(game.state().plies() == plies);
  CHECK(game.record().moves == game.state().moves());
  CHECK(game.record().notes.size() == plies);
}

TEST_CASE("a forced pass is no choice to go back to") {
  GameSession game = rushi_session("....../W...../..cxx./...css/LLLLL. b Aa b 40", "", "level=1");
  REQUIRE(game.state().must_pass());
  play_first_moves(game, 2);
  CHECK_THROWS_WITH(game.undo(), ContainsText("no move to take back"));
  CHECK(game.state().plies() == 2);
}

TEST_CASE("the person resigns whoever is to move, and undo lifts any declared ending") {
  GameSession game = rushi_session("", "", "level=1");
  play_first_moves(game, 1);
  game.resign();
  CHECK(game.ending() == Ending{Result::second_wins, Reason::resignation});
  CHECK_THROWS_WITH(play_first_moves(game, 1), "the game is over");
  game.undo();
  game.declare({Result::draw, Reason::time});
  game.undo();
  CHECK_FALSE(game.ending());
  CHECK(game.state().plies() == 1);
}

}  // namespace

}  // namespace ringside
