#include "tools/match/players/ugi_notation.hpp"

#include "engine/gyges/gyges.hpp"
#include "tests/reference/positions.hpp"
#include "tests/support/catch.hpp"

namespace ringside::ugi {
namespace {

TEST_CASE("the board is turned half round when North is to move") {
  const std::string board = "123321/000000/000000/000000/000003/312120";
  CHECK(board_digits({"gyges", {}, board + " s"}) == "12332100000000000000000000000331212000");
  CHECK(board_digits({"gyges", {}, board + " n"}) == "02121330000000000000000000000012332100");
}

TEST_CASE("squares are numbered from a1, and North's are counted from the other end") {
  CHECK(move_from_engine("5|16", Side::first) == "5|16");
  CHECK(move_from_engine("0|1|9", Side::second) == "35|34|26");
  CHECK(move_from_engine("9|37", Side::second) == "26|36");
}

TEST_CASE("anything but two or three square numbers is refused") {
  const std::string move = GENERATE(as<std::string>(), "", "null", "5", "1|2|3|4", "5|38", "-1|3", "5|x",
                                    "5|6x", "5|99999999999", "a1-a2", "5||16", "|5|16", "5|16|");
  INFO(move);
  CHECK_THROWS_AS(move_from_engine(move, Side::first), InputError);
}

TEST_CASE("the moves that an engine has on the board it is sent are exactly the legal moves") {
  Random random(1);
  for (int round = 0; round < 40; ++round) {
    const auto position = reference::random_position<gyges::Gyges>(random);
    const GameState state(History<gyges::Gyges>(position), position.variant);
    const GameState seen("gyges", state.variant(), board_digits(state));
    std::vector<std::string> expected, found;
    for (const LegalMove& move : state.legal_moves()) expected.push_back(move.move);
    for (const LegalMove& move : seen.legal_moves()) {
      found.push_back(
          GameState(state).play(move_from_engine(numbered_move(seen, move.move), state.side_to_move())));
    }
    std::ranges::sort(expected);
    std::ranges::sort(found);
    REQUIRE(found == expected);
  }
}

TEST_CASE("the nearest row is that of the side to move") {
  const auto is_stuck = [](const char* text) {
    return gyges::nearest_row_is_stuck(gyges::Gyges::parse_position(text, {}));
  };
  CHECK(is_stuck("303030/222211/000001/130000/000000/000000 s"));
  CHECK_FALSE(is_stuck("303030/222211/000001/130000/000000/000000 n"));
  CHECK(is_stuck("000000/000000/000031/100000/112222/030303 n"));
}

TEST_CASE("scores survive the protocol, but a plain engine's win is not taken for a proof") {
  CHECK(score_number(Score::win_in(3)) == 99'999'997);
  for (const Score score : {Score::win_in(1), Score::loss_in(8), Score::draw(), Score::estimate(-321)}) {
    const auto number = static_cast<double>(score_number(score));
    CHECK(score_from_number(number, true) == score);
    CHECK_FALSE(score_from_number(number, false).is_proved());
  }
  CHECK(score_from_number(1e300, true).expected() > 0.99);
}

}  // namespace
}  // namespace ringside::ugi
