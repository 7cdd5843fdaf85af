#include "engine/text.hpp"

#include "engine/game_state.hpp"
#include "tests/support/catch.hpp"

namespace ringside {
namespace {

TEST_CASE("word-processor characters become plain ones") {
  CHECK(plain_text("\uFEFFa1\u00A0\u2013\tb2\u200B é") == "a1 - b2 é");
}

TEST_CASE("splitting trims the parts and drops the empty ones") {
  CHECK(split(" a , ,b c,\n", ",") == std::vector<std::string>{"a", "b c"});
  CHECK(join({"", "a", "b"}, ", ") == ", a, b");
  CHECK(trim(" \r\n").empty());
}

TEST_CASE("quoted text is one short line of valid UTF-8") {
  CHECK(quote("Gygès") == "'Gygès'");
  CHECK(quote("a\n\x1b[0m\xff\xc0\x80") == R"('a\x0a\x1b[0m\xff\xc0\x80')");
  CHECK(quote(std::string(1000, 'x')) == quote(std::string(100, 'x')));
  CHECK(quote(std::string(1000, 'x')).ends_with("x...'"));
}

TEST_CASE("results and reasons read back from their text") {
  for (const Result result : {Result::first_wins, Result::second_wins, Result::draw}) {
    CHECK(parse_result(result_text(result)) == result);
  }
  for (int reason = 0; reason <= static_cast<int>(Reason::no_move); ++reason) {
    CHECK(parse_reason(reason_text(static_cast<Reason>(reason))) == static_cast<Reason>(reason));
  }
  CHECK(parse_reason("Back-Row") == Reason::back_row);
  CHECK_FALSE(parse_result("2-0"));
}

TEST_CASE("a game's name reads in any case and with its accent") {
  CHECK(parse_game_name("Gygès") == "gyges");
  CHECK(parse_game_name(" RUSHI ") == "rushi");
  CHECK_THROWS_WITH(parse_game_name("chess"), ContainsText("gyges or rushi, not 'chess'"));
  CHECK(GameState::game_of("neither") == "gyges");
}

TEST_CASE("perft stops when it is cancelled") {
  CHECK_FALSE(GameState("rushi", {}).perft(20, [] { return true; }));
  CHECK(GameState("rushi", {}).perft(0) == 1);
}

}  // namespace
}  // namespace ringside
