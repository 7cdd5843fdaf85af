#include "search/theory/trial.hpp"

#include <mutex>

#include "search/theory/book_searcher.hpp"
#include "search/theory/reply_climber.hpp"
#include "search/theory/worker_pool.hpp"

namespace ringside::theory {
namespace {

Move computer_setup(const Position& position, const SetupEvaluator& evaluator, Random& random) {
  const auto searcher = make_book_searcher({.hash_mib = 1, .network = evaluator.shared_network()});
  searcher->new_game(random.next());
  return Gyges::parse_move(position, searcher->search(game_from(position), {.playing = true}).move());
}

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

}  // namespace

std::array<Results, 2> try_setups(const TrialSettings& settings, const Control& control) {
  std::array<Results, 2> by_side;
  std::mutex mutex;
  WorkerPool pool(settings.search, control.stop);
  pool.for_each(settings.games, [&](std::size_t game, SetupEvaluator& evaluator) {
    const auto side = static_cast<Side>(game % 2);
    Random random(combine(settings.seed, game));
    const Result result = trial_game(side, settings.variant, settings.move_nodes, evaluator, random);
    const std::lock_guard lock(mutex);
    by_side[game % 2].add(result, side);
    control.progress({"games", (by_side[0] + by_side[1]).games(), settings.games});
  });
  return by_side;
}

}  // namespace ringside::theory
