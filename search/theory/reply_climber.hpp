#pragma once

#include <vector>

#include "search/core/budget.hpp"
#include "search/theory/setups.hpp"
#include "search/tree/evaluator.hpp"

namespace ringside::theory {

/// A set-up, and what it is worth to the side that places it.
struct Rated {
  Move setup;
  Score score;
};

/// Best first, and the same order with every standard library.
inline bool better(const Rated& a, const Rated& b) {
  return a.score != b.score ? a.score > b.score : a.setup.code < b.setup.code;
}

/// Finds North's promising replies to one set-up without looking at all of them: from a random reply, it
/// exchanges the contents of two squares for as long as the evaluation likes that better.
class ReplyClimber {
 public:
  /// North is to set up in `position`.
  ReplyClimber(const Position& position, const Network* network) : position_(position), evaluator_(network) {}

  /// The evaluation alone, or a loss in 1.
  Rated glance(Move reply) const;

  /// A reply that no exchange improves. A climb takes about a hundred glances, and counts as one node.
  Rated climb(Random& random) const;

  /// The different ends of up to so many climbs, best first. At least one, however early it is stopped.
  std::vector<Rated> peaks(int climbs, Random& random, Budget& budget) const;

 private:
  Position position_;
  Evaluator<Gyges> evaluator_;
};

/// The two-row set-ups that an exchange of two squares makes of this one.
std::vector<Move> neighbours(Move setup);

/// Uniform over the set-ups on so many rows, without the time it takes to list them.
Move random_setup(int rows, Random& random);

}  // namespace ringside::theory
