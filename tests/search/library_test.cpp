#include <algorithm>

#include "search/library/include/ringside/ringside.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/reference_data.hpp"

namespace ringside::test {
namespace {

TEST_CASE("the library plays a whole game of either kind") {
  Position position({.game = GENERATE("gyges", "rushi")});
  const Position start = position;
  for (int ply = 0; ply < 400 && !position.result(); ++ply) {
    const std::string move = search(position, {.nodes = 50, .hash_mib = 1}).move;
    if (ply >= 2) REQUIRE(std::ranges::count(position.legal_moves(), move) == 1);
    position.play(move);
  }
  REQUIRE(position.result());
  CHECK_FALSE(start.result());
  CHECK_THROWS_WITH(search(position), "the game is over");
}

TEST_CASE("the library's search and solver prove a win in three plies") {
  const auto rows = reference_table("gyges-proofs.tsv");
  const auto row = std::ranges::find_if(rows, [](const auto& cells) { return cells.at("plies") == "3"; });
  Position position({}, row->at("position"));
  const Analysis analysis = search(position, {.depth = 3});
  CHECK(analysis.win_in == 3);
  CHECK(solve(position, {.depth = 1}).verdict == "none");

  position.play(analysis.move);
  const Answer answer = solve(position, {.depth = 2});
  CHECK(answer.verdict == "loss");
  CHECK(answer.plies == 2);
}

TEST_CASE("the library refuses bad input and changes nothing") {
  Position position;
  const auto before = position.text();
  CHECK_THROWS_AS(position.play("111111"), std::runtime_error);
  CHECK(position.text() == before);
  CHECK_THROWS_WITH(Position({.game = "chess"}), ContainsText("chess"));
  CHECK_THROWS_WITH(Position({.setup_rows = 3}), "setup_rows must be from 1 to 2");
  CHECK_THROWS_WITH(search(position, {.threads = 0}), "threads must be from 1 to 256");
}

}  // namespace
}  // namespace ringside::test
