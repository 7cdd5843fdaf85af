#pragma once

#include <string>
#include <vector>

#include "engine/game_state.hpp"
#include "search/core/control.hpp"
#include "search/players/searcher.hpp"

namespace ringside::theory {

struct BookSettings {
  std::size_t count = 0;
  Limits limits;  ///< of the search that judges each position
  SearchSettings search;
  std::uint64_t seed = 0;
};

/// Different positions that follow from `start`, none the mirror image of another, which are proved to have
/// no forced result within five plies and which a search scores from 45% to 55%. There are fewer than
/// `count` if it is stopped, or if no more turn up.
std::vector<std::string> balanced_positions(const GameState& start, const BookSettings& settings,
                                            const Control& control);

}  // namespace ringside::theory
