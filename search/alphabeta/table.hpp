#pragma once

#include <cstdint>

#include "search/alphabeta/depth.hpp"
#include "search/core/transposition_table.hpp"

namespace ringside {

/// What a search of one position found.
struct SearchEntry {
  std::uint64_t move : 26;
  std::int64_t raw_score : 16;
  std::uint64_t depth : 12;
  std::uint64_t at_least : 1;  ///< the score is a lower bound; with `at_most` it is exact
  std::uint64_t at_most : 1;
  std::uint64_t search : 8;  ///< which search of the game wrote it

  Score score() const { return Score::from_raw(static_cast<int>(raw_score)); }
  std::uint32_t move_code() const { return static_cast<std::uint32_t>(move); }

  /// The search never raises a score to a win, or lowers it to a loss, without a proof.
  bool proved() const { return (at_least && score().is_win()) || (at_most && score().is_loss()); }

  /// Whether it answers a search with this window and depth.
  bool settles(Window window, Depth wanted) const {
    if (proved()) return true;
    if (static_cast<int>(depth) < wanted.steps) return false;
    return (at_least && at_most) || (at_least && score() >= window.beta) ||
           (at_most && score() <= window.alpha);
  }

  int worth(std::uint8_t current_search) const {
    const auto age = static_cast<std::uint8_t>(current_search - search);
    return static_cast<int>(depth) + (proved() ? Depth::plies(4).steps : 0) - age * Depth::plies(2).steps;
  }
};

using SearchTable = TranspositionTable<SearchEntry>;

}  // namespace ringside
