#pragma once

#include <map>
#include <string>
#include <vector>

#include "engine/result.hpp"
#include "tools/match/statistics/statistics.hpp"
#include "tools/support/json.hpp"
#include "tools/support/report.hpp"

namespace ringside {

inline constexpr std::size_t kMaxListedOpenings = 10'000;

/// Sums over the moves that have notes.
struct Effort {
  double moves = 0;
  double seconds = 0;
  double nodes = 0;

  void add(const Effort& more) { *this = {moves + more.moves, seconds + more.seconds, nodes + more.nodes}; }
  std::optional<double> per_move(double sum) const {
    return moves == 0 ? std::nullopt : std::optional(sum / moves);
  }
};

struct OpeningStanding {
  std::string opening;
  Results first_side;
};

struct PlayerStanding {
  std::string name;
  Results results;  ///< a game against itself counts for both sides
  Rating rating;
  Effort effort;
};

/// Two players' distinct pairs, from the first player's view.
struct Match {
  PairCounts pairs{};
  std::optional<Sprt> sprt;
  std::vector<std::uint8_t> course;  ///< the half points of each pair in turn
};

struct GameLengths {
  double mean = 0;
  std::size_t shortest = 0, median = 0, longest = 0;
};

/// What does not depend on who played.
struct GameTotals {
  Results first_side;
  PairCounts first_side_trials{};  ///< its score in each distinct pair, and each distinct game outside one
  std::map<Reason, std::uint64_t> reasons;
  std::map<std::size_t, std::uint64_t> lengths;  ///< games by their plies
  std::uint64_t excluded_pairs = 0;
  std::uint64_t excluded_games = 0;  ///< in those pairs or alone
  std::uint64_t duplicates = 0;      ///< lines left out because their game had been read already
  std::uint64_t unfinished = 0;      ///< also left out
  std::uint64_t repeats = 0;         ///< games that count, but have another's players, sides and moves
  std::uint64_t repeated_pairs = 0;

  std::uint64_t games() const { return first_side.games(); }
  /// Nothing without games.
  std::optional<GameLengths> plies() const;
};

struct Standings {
  std::vector<PlayerStanding> players;  ///< two in the order they were entered, more with the best first
  CrossTable cross_table;
  bool ratings_padded = false;
  GameTotals totals;
  std::optional<std::vector<OpeningStanding>>
      openings;                       ///< the most played first; none if there are too many
  std::optional<Match> match;         ///< if there are exactly two players
  std::vector<std::string> warnings;  ///< reasons to doubt the figures
};

/// The players and the match alone: what is shown while games go on.
Report scoreboard(const Standings& standings);
std::string standings_text(const Standings& standings);
std::string standings_html(const Standings& standings);
Json standings_json(const Standings& standings);
std::string standings_csv(const Standings& standings);
bool begins_standings_csv(std::string_view head);

// For counts of pairs without their games.
TextTable match_table(const Match& match);
Json match_json(const Match& match);
/// The gist in a few words, for logs.
std::string match_remark(const PairCounts& pairs);

}  // namespace ringside
