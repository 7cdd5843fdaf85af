#include "search/gyges/traits.hpp"
#include "search/tree/evaluator.hpp"

namespace ringside {
namespace {

using namespace gyges;
using Traits = GameTraits<Gyges>;

/// North's best of a few random replies: most random ones simply lose.
Position after_reply(const Position& south, int tries, const Evaluator<Gyges>& evaluator, Score& south_score,
                     Random& random) {
  Position best{};
  south_score = Score::infinite();
  while (tries > 0 || south_score == Score::infinite()) {
    --tries;
    const auto start = Gyges::play(south, Gyges::random_move(south, random));
    const Score score = Gyges::winning_move(start) ? Score::win_in(1) : evaluator.appraise(start).score;
    if (score < south_score) {
      south_score = score;
      best = start;
    }
  }
  return best;
}

}  // namespace

/// Set-ups of every quality, from random ones to the best of several on both sides.
Position Traits::training_start(const Network* network, Variant& variant, Random& random) {
  constexpr double kHomeRowShare = 0.45;
  constexpr double kNullMoveShare = 0.3;
  variant = {static_cast<std::uint8_t>(random.chance(kHomeRowShare) ? 1 : 2), random.chance(kNullMoveShare)};
  const Evaluator<Gyges> evaluator(network);
  const auto empty = Gyges::start(variant);
  const int south_tries = variant.setup_rows == 1 ? 1 : 1 << random.below(4);
  const int north_tries = variant.setup_rows == 1 ? 1 : 1 << random.below(8);
  Position best{};
  Score best_score = -Score::infinite();
  for (int i = 0; i < south_tries; ++i) {
    Score score;
    const auto south = Gyges::play(empty, Gyges::random_move(empty, random));
    const auto start = after_reply(south, north_tries, evaluator, score, random);
    if (score > best_score) {
      best_score = score;
      best = start;
    }
  }
  return best;
}

}  // namespace ringside
