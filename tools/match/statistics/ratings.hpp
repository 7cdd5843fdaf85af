#pragma once

#include <optional>
#include <vector>

#include "tools/match/statistics/match_statistics.hpp"

namespace ringside {

/// How one player did against one other. A pair that repeats another, or a game outside any pair that does,
/// is no new observation, and counts only in `played`.
struct Meeting {
  Results results;  ///< including the games of the pairs
  PairCounts pairs{};
  Results played;
};

/// `[a][b]` is how player `a` did against player `b`.
using CrossTable = std::vector<std::vector<Meeting>>;

/// The table of those players alone, in that order.
CrossTable table_of(const CrossTable& table, const std::vector<std::size_t>& players);

struct Rating {
  std::optional<double> elo;
  std::optional<double> error;
};

struct Ratings {
  std::vector<Rating> players;

  /// Some players took no point from the rest, so each meeting got one more draw to keep the gap finite.
  bool padded = false;
};

/// The likeliest Elo ratings for all games together (the Bradley-Terry model, with a draw as half a win).
/// They average zero. Only the largest group of players that games connect is rated.
Ratings joint_ratings(const CrossTable& table);

}  // namespace ringside
