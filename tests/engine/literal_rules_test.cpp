#include "engine/game_state.hpp"
#include "engine/gyges/flood.hpp"
#include "engine/gyges/gyges.hpp"
#include "engine/gyges/links.hpp"
#include "engine/gyges/route.hpp"
#include "engine/gyges/survey.hpp"
#include "engine/rushi/rushi.hpp"
#include "engine/simd.hpp"
#include "tests/reference/gyges_agreement.hpp"
#include "tests/reference/literal_gyges.hpp"
#include "tests/reference/literal_rushi.hpp"
#include "tests/reference/positions.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sample.hpp"

namespace ringside {
namespace {

using gyges::Gyges;

constexpr std::size_t kEveryReply = Gyges::kMaxMoves;

/// Half of the positions allow null moves. `literal_replies(i)` is passed on for position `i`.
void check_agreement(int positions, auto literal_replies) {
  Random random(2023);
  reference::GygesAgreement agreement;
  for (int i = 0; i < positions; ++i) {
    const auto position = reference::random_position<Gyges>(random);
    const std::string fault = agreement.compare(position, literal_replies(i));
    if (!fault.empty()) {
      FAIL(fault << " in " << *Gyges::position_text(position)
                 << (position.variant.allow_null_moves ? " with null moves" : ""));
    }
  }
  CAPTURE(agreement.stuck, agreement.won, agreement.threatened, agreement.lost);
  CHECK(agreement.stuck > positions / 50);
  CHECK(agreement.won > positions / 10);
  CHECK(agreement.won < positions / 2);
  CHECK(agreement.threatened > positions / 10);
  CHECK(agreement.lost > positions / 1000);
}

TEST_CASE("Gygès agrees with the literal rules on moves, threats and safe moves") {
  check_agreement(test::sample_size(100'000), [](int i) { return i % 200 == 0 ? kEveryReply : 2; });
}

// Minutes of work, so it runs only when named: test_engine "[exhaustive]"
TEST_CASE("Gygès agrees with the literal rules after every move of every position", "[.][exhaustive]") {
  check_agreement(200'000, [](int) { return kEveryReply; });
}

TEST_CASE("a route has as few series as the literal rules need") {
  Random random(7);
  for (int i = 0; i < 400; ++i) {
    const auto position = reference::random_position<Gyges>(random);
    const reference::LiteralGyges literal(position);
    for (const auto& move : literal.moves()) {
      if (gyges::count_series(position, literal.translate(move)) == move.series) continue;
      FAIL(*Gyges::position_text(position) << ": " << Gyges::move_text(position, literal.translate(move)));
    }
  }
  SUCCEED();
}

TEST_CASE("the vector and the portable floods give the same answers") {
  const auto answers = [](const gyges::Position& position, bool portable) {
    simd::use_portable(portable);
    MoveList<Gyges> safe;
    if (!Gyges::winning_move(position)) Gyges::safe_moves(position, safe);
    return std::tuple(survey(position.board, gyges::Lifted::any), survey(position.board, gyges::Lifted::none),
                      std::vector(safe.begin(), safe.end()));
  };
  Random random(11);
  int differences = 0;
  for (int i = 0; i < test::sample_size(20'000); ++i) {
    const auto position = reference::random_position<Gyges>(random);
    const auto portable = answers(position, true);
    differences += portable != answers(position, false);
  }
  CHECK(differences == 0);
}

TEMPLATE_TEST_CASE_SIG("links count the rings on which a single series ends", "", ((int Size), Size), 1, 2,
                       3) {
  using namespace gyges;
  Random random(12);
  int differences = 0;
  for (int i = 0; i < 500; ++i) {
    const Board board = reference::random_position<Gyges>(random).board;
    Links links;
    links.add<Size>(board.occupied(), board.empty());
    for (const Square square : Squares(kBoard)) {
      const Bitboard rings = series_ends(Board{}.with(square, Size), board.empty()) & board.occupied();
      const auto agrees = [&](Tally tally, Bitboard rows, int most) {
        return count_bits(tally.one & bit(square)) + count_bits(tally.two & bit(square)) ==
               std::min(count_bits(rings & rows), most);
      };
      const int row = row_of(square);
      differences += !agrees(links.above, ~rows_up_to(row), 2) || !agrees(links.below, rows_below(row), 2) ||
                     !agrees({links.beside}, row_mask(row), 1);
    }
  }
  CHECK(differences == 0);
}

TEST_CASE("Rushi agrees with the literal rules on moves, next positions and results") {
  Random random(2016);
  int endings = 0;
  for (int i = 0; i < 3000; ++i) {
    const std::string position = *rushi::Rushi::position_text(reference::random_rushi_position(random));
    CAPTURE(position);
    GameState game("rushi", {}, position);
    std::map<std::string, std::string> moves;
    for (const LegalMove& legal : game.legal_moves()) moves[legal.move] = legal.position.value();
    REQUIRE(moves == reference::literal_rushi_moves(position));

    game.play(game.random_move(random));
    const auto ending = game.ending();
    REQUIRE((ending ? result_text(ending->result) : "") == reference::literal_rushi_result(*game.position()));
    endings += ending.has_value();
  }
  CHECK(endings > 100);
}

}  // namespace
}  // namespace ringside
