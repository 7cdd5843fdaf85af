#include "search/openings/trial.hpp"

#include "search/gyges/setup_search.hpp"
#include "search/openings/reply_climber.hpp"

namespace ringside::openings {
namespace {

Move computer_setup(const Position& position, const Examiner& examiner, Random& random) {
  Budget budget({});
  return search_setups({position, {}, 1, examiner.network(), kMaxLevel, budget, random})
      .lines.front()
      .moves.front();
}

}  // namespace

Result trial_game(Side side, Variant variant, std::uint64_t move_nodes, Examiner& examiner, Random& random) {
  const bool as_south = side == Side::first;
  const Move own = as_south ? computer_setup(Gyges::start(variant), examiner, random) : kNoMove;
  for (;;) {
    const Move other = random_setup(variant.setup_rows, random);
    const Position start =
        as_south
            ? after_setups(own, other, variant)
            : after_setups(other, computer_setup(after_setup(other, variant), examiner, random), variant);
    const bool survives = as_south ? !examiner.five_ply_win(start) : examiner.holds_four_plies(start);
    if (survives) return examiner.play_game(start, move_nodes, random);
  }
}

}  // namespace ringside::openings
