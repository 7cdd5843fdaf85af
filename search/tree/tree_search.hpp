#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "search/core/budget.hpp"
#include "search/tree/game_tree.hpp"

namespace ringside {

template <Game G>
struct Variation {
  Score score;
  std::vector<typename G::Move> moves;  ///< never empty
  bool exact = false;                   ///< see `Line`
};

template <Game G>
struct SearchResult {
  std::vector<Variation<G>> lines;  ///< best first
  int depth = 0;
};

template <Searchable G>
struct SearchTask {
  const GameTree<G>& tree;
  std::vector<Candidate<G>> moves;  ///< likeliest first; never empty, and none wins or loses at once
  std::size_t lines;
  std::optional<int> depth;
  Budget& budget;
  std::function<void(const SearchResult<G>&)> report;  ///< may be empty
};

/// What alpha-beta and MCTS have in common: given the moves worth searching, they rank them.
template <Searchable G>
class TreeSearch {
 public:
  virtual ~TreeSearch() = default;

  virtual void clear() = 0;

  /// Gives at least one line, however early it is stopped.
  virtual SearchResult<G> run(const SearchTask<G>& task) = 0;
};

}  // namespace ringside
