#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "search/core/control.hpp"
#include "search/players/searcher.hpp"
#include "search/theory/standings.hpp"
#include "tools/records/game_record.hpp"
#include "tools/support/json.hpp"
#include "tools/support/report.hpp"

// The answers of `ringside explore`, and where a game left the book.
namespace ringside::theory {

/// How the moves of one position fared in some games. A game counts once, whether it came to the position or
/// to its mirror image, by whatever way, and with or without null moves.
class MoveResults {
 public:
  struct Played {
    std::string move;
    Results results;  ///< for the mover
  };

  explicit MoveResults(GameState state) : state_(std::move(state)) {}

  /// Ignores a game that has no result, or that it has been given before.
  void add(const GameRecord& record);

  const GameState& state() const { return state_; }
  /// By the `mirror_key` after the move.
  const std::map<std::uint64_t, Played>& moves() const { return moves_; }
  std::size_t games_read() const { return seen_.size(); }

 private:
  GameState state_;
  std::map<std::uint64_t, Played> moves_;
  std::set<std::uint64_t> seen_;
};

struct ExploredMove {
  Line line;  ///< plies count from the first move after the set-ups
  std::uint64_t nodes = 0;
  std::uint32_t withstood = 0;
  Results games;
};

struct Exploration {
  GameState state;
  std::size_t book_moves = 0;  ///< if 0, the moves come from a search
  std::size_t games_read = 0;
  std::size_t games = 0;  ///< that came here
  std::vector<ExploredMove> moves;
};

struct ExploreSettings {
  std::size_t top = 10;  ///< 0 for all
  Limits limits;         ///< for the moves that the book does not have; by default a short search
  SearchSettings search;
};

/// The best moves, and the most played of the others, with one of each two mirror images. The game must not
/// be over.
Exploration explore(const MoveResults& results, const ExploreSettings& settings, const Control& control = {});

Json to_json(const Exploration& exploration);
std::string to_csv(const Exploration& exploration);
/// Whether a file that begins so was written by that `to_csv`.
bool begins_exploration_csv(std::string_view head);
Report to_report(const Exploration& exploration);
/// Adds a section for each of the best moves, with its line on boards and the book's answer to each reply.
void add_repertoire(Report& report, const Exploration& exploration, const ExploreSettings& settings);

struct BookExit {
  std::size_t number = 0;  ///< of the first move that is not the book's, from 1; one past the last if all are
  std::optional<Line> book;  ///< what the book plays there, unless it has ended
};

/// Nothing if the game does not begin in the book.
std::optional<BookExit> book_exit(const GameRecord& record, const SearchSettings& settings);
/// {"number", "move", "best", "score", "pv"}, or null.
Json to_json(const std::optional<BookExit>& exit, const GameRecord& record);
/// A sentence.
std::string exit_text(const BookExit& exit, const GameRecord& record);

}  // namespace ringside::theory
