#pragma once

#include "engine/random.hpp"
#include "search/theory/book_choices.hpp"

namespace ringside::theory {

struct SetupTask {
  const Position& position;
  const SearchRequest& request;
  const Book* book;  ///< may be null
  const Network* network;
  Searcher& searcher;  ///< for the positions after both set-ups
  Random& random;
};

/// Ranks set-ups, which are too many for a tree search. It takes the book's choices and the network's
/// favourites, and searches the best of them for ever longer. Only a proof changes what the book says.
/// It ends early if every line is proved, and soon if there is no limit.
SearchReport search_setups(const SetupTask& task);

}  // namespace ringside::theory
