#include <nlohmann/json.hpp>

#include "engine/rushi/rushi.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/reference_data.hpp"
#include "tools/cli/board_text.hpp"
#include "tools/cli/colour.hpp"
#include "tools/cli/format.hpp"
#include "tools/cli/help.hpp"
#include "tools/cli/table.hpp"

namespace ringside::cli {
namespace {

/// The tests may run on a terminal.
std::string unpainted(std::string text) {
  for (std::size_t at = 0; (at = text.find('\x1B')) != std::string::npos;)
    text.erase(at, text.find('m', at) - at + 1);
  return text;
}

TEST_CASE("every score survives JSON") {
  std::vector<Score> scores = {Score::win_in(5), Score::loss_in(4)};
  for (int raw = -4000; raw <= 4000; ++raw) scores.push_back(Score::estimate(raw));
  CHECK(std::ranges::all_of(scores, [](Score score) { return parse_score(score_json(score)) == score; }));
  CHECK_THROWS_AS(parse_score({{"value", 2}}), InputError);
}

TEST_CASE("only a proof is shown as certain") {
  CHECK(score_text(Score::from_expected(1)) == "99%");
  CHECK(score_text(Score::from_expected(0)) == "1%");
  CHECK(score_text(Score::loss_in(4)) == "loss in 4");
}

TEST_CASE("durations and counts round into the next unit") {
  CHECK(duration_text(0.012) == "12 ms");
  CHECK(duration_text(0.9999) == "1.0 s");
  CHECK(duration_text(59.99) == "1 min 00 s");
  CHECK(duration_text(3599.9) == "1 h 00 min");
  CHECK(count_text(1'002'003) == "1,002,003");
  CHECK(count_text(1, "ply", "plies") == "1 ply");
  CHECK(count_text(0, "move") == "0 moves");
}

TEST_CASE("columns are aligned by what shows, not by bytes") {
  Table table({{"Game"}, {"Wins", Align::right}});
  table.add_row({"Gygès", "\x1B[1m7\x1B[0m"});
  table.add_row({"Rushi"});
  CHECK(unpainted(table.text()) == "Game   Wins\nGygès     7\nRushi\n");
}

TEST_CASE("help fits a terminal, but for its examples") {
  for (const Command& command : documented_commands()) {
    const std::string help = unpainted(command_help(command));
    for (const std::string& line : test::lines_of(help.substr(0, help.rfind("\nExample")))) {
      INFO(line);
      CHECK(display_width(line) <= kPageWidth);
    }
  }
}

TEST_CASE("only a close name is suggested") {
  CHECK(suggestion("Pref", {"perft", "play"}).empty());
  CHECK(suggestion("PERT", {"perft", "play"}) == "; did you mean 'perft'?");
  CHECK(suggestion("x", {}).empty());
}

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
  CHECK(piece_symbol(rushi::Piece::east, Side::first) == "→");
  CHECK(piece_symbol(rushi::Piece::east, Side::second) == "←");
}

}  // namespace
}  // namespace ringside::cli
