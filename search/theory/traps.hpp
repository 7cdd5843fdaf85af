#pragma once

#include <string>
#include <vector>

#include "search/theory/reply_ranking.hpp"

namespace ringside::theory {

/// The replies that one first move of South's was found to beat in the same number of plies.
struct Trap {
  Reply example;  ///< the one that looks best
  std::size_t count = 0;
};

/// The traps that catch the most replies, taking some of every length, the shortest first.
std::vector<Trap> common_traps(const std::vector<Reply>& replies, std::size_t most);

/// South's win against a lost reply, as far as a short search can spell it out. It has at least one move.
std::vector<std::string> winning_line(const Position& start, const Reply& reply, SetupEvaluator& evaluator);

}  // namespace ringside::theory
