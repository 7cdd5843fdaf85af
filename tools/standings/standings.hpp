#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/result.hpp"
#include "tools/standings/ratings.hpp"
#include "tools/standings/sprt.hpp"

namespace ringside {

struct PlayerStanding {
  std::string name;
  Results results;  ///< a game against itself counts for both sides
  Rating rating;
};

/// Two players' pairs, from the first player's view.
struct Match {
  PairCounts pairs{};
  std::optional<Sprt> sprt;
  std::vector<PairCounts> course;  ///< the counts at even steps of the match
};

/// What does not depend on who played.
struct GameTotals {
  Results first_side;
  std::map<Reason, std::uint64_t> reasons;
  std::map<std::size_t, std::uint64_t> lengths;  ///< games by their plies
  std::uint64_t excluded_pairs = 0;
  std::uint64_t excluded_games = 0;  ///< in those pairs or alone
  std::uint64_t duplicates = 0;      ///< lines left out because their game had been read already
  std::uint64_t unfinished = 0;      ///< also left out
  std::uint64_t repeats = 0;         ///< games that count, but have another's players, sides and moves

  std::uint64_t games() const { return first_side.games(); }
};

struct Standings {
  std::vector<PlayerStanding> players;  ///< two in the order they were entered, more with the best first
  CrossTable cross_table;
  bool ratings_padded = false;
  GameTotals totals;
  std::optional<Match> match;         ///< if there are exactly two players
  std::vector<std::string> warnings;  ///< reasons to doubt the figures
};

}  // namespace ringside
