#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/game_state.hpp"
#include "search/core/control.hpp"
#include "search/players/searcher.hpp"
#include "search/theory/census.hpp"
#include "search/theory/standings.hpp"

// The answers of `ringside openings`. Calls are independent, so any thread may make one. A call that is
// stopped returns what it has. Progress is in steps called "solving" and "ranking", which are its `remark`.
namespace ringside::theory {

inline constexpr double kDefaultRankingSeconds = 5;

/// A table, and the census that has corrected it.
struct Theory {
  OpeningTable table;
  Census census;
};

struct Query {
  Variant variant;
  std::size_t top = 10;                              ///< rows to list; 0 for all
  int max_plies = 3;                                 ///< every reply is solved exactly so far
  Limits limits{.seconds = kDefaultRankingSeconds};  ///< for ranking the replies that are left
  SearchSettings search;
  Theory theory;

  /// Fills in `theory` for Gygès: the built-in table, corrected by the census and the book. The census of a
  /// file is added, and the table of a file takes the place of the book. Throws an `InputError` that names
  /// the file.
  void load_theory(const std::optional<std::string>& path = {});
  const Census& census() const { return theory.census; }
  const OpeningTable& table() const { return theory.table; }
  std::size_t rows_of(std::size_t total) const { return top == 0 ? total : std::min(top, total); }
};

/// One line of a ranking, for the side that makes `move`.
struct Row {
  std::size_t rank = 0;  ///< from 1; mirror images share one
  std::string_view side;
  std::string move;
  std::string best_reply;  ///< empty if there is none
  Standing standing;
  std::optional<SetupFacts> facts;         ///< of a set-up of South's
  std::vector<std::string> pv;             ///< of a move in Rushi
  std::optional<std::uint32_t> withstood;  ///< the nodes of the census, if it has not refuted the set-up
};

/// How a table was made, and what it holds in sentences.
struct TableSummary {
  std::string network;
  std::uint64_t seed = 0;
  Effort effort;
  std::vector<std::string> notes;
};

struct SouthRanking {
  Variant variant;
  TableSummary table;
  std::size_t total = 0;
  std::vector<Row> rows;
};

/// South's set-ups, or `only` that one, at once from the table.
SouthRanking rank_setups(const Query& query, std::optional<Move> only = {});

struct PairTable {
  Variant variant;
  TableSummary table;
  std::vector<std::pair<Move, PairFacts>> rows;  ///< each after South's set-up
};

/// Every pair of home-row set-ups. The variant must have one row.
PairTable list_pairs(const Query& query);

struct NorthRanking {
  Variant variant;
  std::string south;
  bool complete = true;
  std::string network;
  int max_plies = 0;
  double solve_seconds = 0;
  std::size_t total = 0;
  std::map<int, std::size_t> lost, won;  ///< how many replies, by the plies that it takes
  std::size_t open = 0;
  std::size_t unsolved = 0;  ///< not reached before it was stopped
  std::vector<Row> rows;     ///< `best_reply` is South's first move
};

/// North's replies to `setup`, solved and searched. Throws `InputError` if that is no legal set-up.
NorthRanking rank_replies(std::string_view setup, const Query& query, const Control& control);

struct TrapLine {
  std::string reply;      ///< the best-looking of those that fall for it
  std::size_t count = 0;  ///< how many do
  int plies = 0;
  std::vector<std::string> line;
};

/// The set-up is its only row.
struct SetupReport : SouthRanking {
  NorthRanking replies;
  std::vector<Row> worst_replies;
  std::vector<TrapLine> traps;
  std::vector<Line> first_moves;  ///< against the best reply
};

/// Throws `InputError` if `setup` is no legal set-up.
SetupReport report_on_setup(std::string_view setup, const Query& query, const Control& control);

struct MoveRanking {
  GameState state;
  bool complete = true;
  std::string network;
  int depth = 0;
  std::size_t total = 0;
  std::vector<Row> rows;
};

/// The moves of an unfinished game without set-ups. In a symmetric position, mirror images are searched once.
MoveRanking rank_first_moves(const GameState& state, const Query& query, const Control& control);

}  // namespace ringside::theory
