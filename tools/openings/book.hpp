#pragma once

#include <string>
#include <vector>

#include "search/players/searcher.hpp"

namespace ringside::theory {

struct BookOrder {
  std::size_t count = 0;
  Limits limits;  ///< of the search that judges each position
  SearchSettings search;
  std::uint64_t seed = 0;
};

/// Different positions that follow from `start`, none the mirror image of another, which are proved to have
/// no forced result within five plies and which a search scores from 45% to 55%. There are fewer than were
/// ordered after Ctrl-C, or if no more turn up.
std::vector<std::string> balanced_positions(const GameState& start, const BookOrder& order);

}  // namespace ringside::theory
