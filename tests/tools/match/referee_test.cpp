#include "tools/match/referee.hpp"

#include "tests/support/catch.hpp"

namespace ringside {
namespace {

/// Moves at random without ending the game, and from ply `wins_from` on ends it if it can.
/// With `claims` it says that it has a proved win.
class Wanderer : public Player {
 public:
  Wanderer(std::size_t wins_from, bool claims) : wins_from_(wins_from), claims_(claims) {}

  void new_game(std::uint64_t seed) override { random_ = Random(seed); }

  Decision choose(const GameState& state, const Turn& /*turn*/) override {
    std::vector<LegalMove> moves = state.legal_moves();
    random_.shuffle(moves);
    const bool tries = state.plies() >= wins_from_;
    const auto suits = [&](const LegalMove& move) {
      GameState next = state;
      next.play(move.move);
      return next.ending().has_value() == tries;
    };
    const auto found = std::ranges::find_if(moves, suits);
    return {.move = (found == moves.end() ? moves.front() : *found).move,
            .score = claims_ ? Score::win_in(1) : Score::draw()};
  }

 private:
  std::size_t wins_from_;
  bool claims_;
  Random random_{0};
};

TEST_CASE("play goes on at the default ply cap while a win is proved, but never at a given one") {
  // Gygès players who wander so long leave the goals open, which a short solve sees if they do not say so.
  Wanderer player(kDefaultMaxPlies, GENERATE(false, true));
  const GameState start("gyges", {}, "321123/000000/000000/000000/000000/321123 s");
  const auto play = [&](std::optional<std::size_t> max_plies) {
    return *play_game(start, {{{player}, {player}}}, {.seed = 1, .max_plies = max_plies});
  };
  const GameRecord capped = play(kDefaultMaxPlies);
  CHECK(capped.ending->reason == Reason::max_plies);
  CHECK(capped.moves.size() == kDefaultMaxPlies);
  const GameRecord played_on = play(std::nullopt);
  CHECK(played_on.ending->reason == Reason::goal);
  CHECK(played_on.moves.size() > kDefaultMaxPlies);
}

}  // namespace
}  // namespace ringside
