#include <algorithm>
#include <nlohmann/json.hpp>

#include "engine/game_state.hpp"
#include "engine/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/reference_data.hpp"
#include "tests/support/sample.hpp"

namespace ringside {
namespace {

TEST_CASE("Gygès has the moves of the reference file") {
  const auto rows = test::reference_json("gyges-moves.jsonl");
  REQUIRE(rows.size() > 100);
  for (const auto& row : rows) {
    const auto position = row["position"].get<std::string>();
    CAPTURE(position);
    const GameState game("gyges", {}, position);
    std::vector<std::string> moves;
    for (const LegalMove& legal : game.legal_moves()) moves.push_back(legal.move);
    auto expected = split(row["moves"].get<std::string>(), " ");
    std::ranges::sort(moves);
    std::ranges::sort(expected);
    CHECK(moves == expected);
    CHECK(game.position() == position);
  }
}

TEST_CASE("Rushi has the results, moves and next positions of the reference file") {
  const auto rows = test::reference_json("rushi-moves.jsonl");
  REQUIRE(rows.size() > 100);
  for (const auto& row : rows) {
    const auto position = row["position"].get<std::string>();
    CAPTURE(position);
    const GameState game("rushi", {}, position);
    auto moves = nlohmann::json::object();
    for (const LegalMove& legal : game.legal_moves()) moves[legal.move] = legal.position.value();
    CHECK(moves == row["moves"]);
    CHECK(game.legal_moves().size() == row["moves"].size());
    const auto ending = game.ending();
    CHECK((ending ? nlohmann::json(result_text(ending->result)) : nlohmann::json()) == row["result"]);
  }
}

TEST_CASE("perft gives the counts of the reference files") {
  const std::string game = GENERATE("gyges", "rushi");
  const auto rows = test::reference_table(game + "-perft.tsv");
  REQUIRE(rows.size() > 5);
  for (const auto& row : test::sample_of(rows)) {
    const GameState state(game, {}, row.at("position"));
    for (std::size_t depth = 1; depth < row.size(); ++depth) {
      CAPTURE(row.at("position"), depth);
      CHECK(state.perft(static_cast<int>(depth)) == std::stoull(row.at("depth" + std::to_string(depth))));
    }
  }
}

}  // namespace
}  // namespace ringside
