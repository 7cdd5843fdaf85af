#include "search/theory/reply_climber.hpp"

#include <array>

namespace ringside::theory {
namespace {

using namespace gyges;

Square setup_square(int index) { return square_at(index / kFiles + 1, index % kFiles); }

Move exchanged(Move setup, Square one, Square another) {
  const Board rings = setup.setup_rings();
  return Move::setup(rings.without(one)
                         .without(another)
                         .with(one, rings.size_at(another))
                         .with(another, rings.size_at(one)));
}

}  // namespace

std::vector<Move> neighbours(Move setup) {
  std::vector<Move> found;
  for (int one = 0; one < 2 * kFiles; ++one) {
    for (int another = 0; another < one; ++another)
      found.push_back(exchanged(setup, setup_square(one), setup_square(another)));
  }
  std::erase(found, setup);
  return found;
}

Move random_setup(int rows, Random& random) {
  Board rings{};
  for (const int size : {1, 1, 2, 2, 3, 3}) {
    Square square{};
    do square = setup_square(static_cast<int>(random.below(rows * kFiles)));
    while (rings.size_at(square) != 0);
    rings = rings.with(square, size);
  }
  return Move::setup(rings);
}

Rated ReplyClimber::glance(Move reply) const {
  const Position start = play(position_, reply);
  return {reply, Gyges::winning_move(start) ? Score::loss_in(1) : -evaluator_.appraise(start).score};
}

Rated ReplyClimber::climb(Random& random) const {
  const int squares = position_.variant.setup_rows * kFiles;
  const int pairs = squares * squares;
  Rated best = glance(random_setup(position_.variant.setup_rows, random));
  // Goes round and round the pairs of squares, until a whole round has brought nothing.
  for (int pair = static_cast<int>(random.below(pairs)), idle = 0; idle < pairs; pair = (pair + 1) % pairs) {
    ++idle;
    if (pair / squares >= pair % squares) continue;
    const Move reply = exchanged(best.setup, setup_square(pair / squares), setup_square(pair % squares));
    if (reply == best.setup) continue;
    if (const Rated next = glance(reply); next.score > best.score) {
      best = next;
      idle = 0;
    }
  }
  return best;
}

std::vector<Rated> ReplyClimber::peaks(int climbs, Random& random, Budget& budget) const {
  std::vector<Rated> found;
  do found.push_back(climb(random));
  while (std::ssize(found) < climbs && budget.book(1) != 0);
  std::ranges::sort(found, better);
  const auto same = [](const Rated& a, const Rated& b) { return a.setup == b.setup; };
  found.erase(std::unique(found.begin(), found.end(), same), found.end());
  return found;
}

}  // namespace ringside::theory
