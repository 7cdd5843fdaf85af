#pragma once

#include <vector>

#include "search/theory/census.hpp"
#include "search/theory/reply_climber.hpp"
#include "search/theory/setup_evaluator.hpp"

namespace ringside::theory {

/// The budgets of the attempts on one set-up begin with this, and grow by that factor.
inline constexpr std::uint32_t kFirstRefutationNodes = 16'000;
inline constexpr std::uint32_t kRefutationGrowth = 4;
inline constexpr std::uint32_t kMostRefutationNodes = 1'000'000'000;

/// The table's reply to `south`, and then those that beat its `neighbours`, the commonest first.
std::vector<Move> refutation_hints(const Census& census, Move south);

/// Sorts the replies, and drops all but the best `count`.
void keep_best(std::vector<Rated>& replies, std::size_t count);

/// Up to `count` two-row replies that are `wanted`: the first hints, whatever the network thinks of them, and
/// then those that it likes best.
std::vector<Rated> likely_replies(Move south, const std::vector<Move>& hints, std::size_t count,
                                  const Network* network, Random& random,
                                  const std::function<bool(Move)>& wanted);

/// Looks for a reply that beats a two-row set-up, among `hints` and the network's favourites. Searches of
/// growing length narrow them down, and the solver takes the best. All that takes about `nodes`.
CensusEntry try_to_refute(Move south, const std::vector<Move>& hints, std::uint32_t nodes,
                          SetupEvaluator& evaluator, Random& random);

}  // namespace ringside::theory
