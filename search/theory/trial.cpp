#include "search/theory/trial.hpp"

#include "search/theory/reply_climber.hpp"
#include "search/theory/setup_search.hpp"

namespace ringside::theory {
namespace {

Move computer_setup(const Position& position, const SetupEvaluator& evaluator, Random& random) {
  Budget budget({});
  const SetupTask task{game_from(position), {}, {.network = evaluator.shared_network()}, budget, random};
  return Gyges::parse_move(position, choose_setup(task).front().moves.front());
}

}  // namespace

Result trial_game(Side side, Variant variant, std::uint64_t move_nodes, SetupEvaluator& evaluator,
                  Random& random) {
  const bool as_south = side == Side::first;
  const Move own = as_south ? computer_setup(Gyges::start(variant), evaluator, random) : kNoMove;
  for (;;) {
    const Move other = random_setup(variant.setup_rows, random);
    const Position start =
        as_south
            ? after_setups(own, other, variant)
            : after_setups(other, computer_setup(after_setup(other, variant), evaluator, random), variant);
    const bool survives = as_south ? !evaluator.five_ply_win(start) : evaluator.holds_four_plies(start);
    if (survives) return evaluator.play_game(start, move_nodes, random);
  }
}

}  // namespace ringside::theory
