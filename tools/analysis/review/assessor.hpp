#pragma once

#include <memory>
#include <string>
#include <vector>

#include "search/players/searcher.hpp"
#include "search/solver/solver.hpp"

namespace ringside {

/// Finds what positions and moves are worth: by proof where one is in reach, and otherwise by search.
/// The game must not be over.
class Assessor {
 public:
  Assessor(std::string_view game, const SearchSettings& settings, std::uint64_t seed);

  /// The best line. A proved score holds for the position, whichever move is played.
  Line position(const GameState& state, const Limits& limits);

  /// The line that begins with `move`, from a look at the position after it.
  Line move(const GameState& state, const std::string& move, const Limits& limits);

  /// The same for a set-up, on the scale of the book: its value there, or else a bound under the book's
  /// choices.
  Line setup(const GameState& state, const std::string& move, const Limits& limits);

  /// The best few moves by search alone. A proved score holds for its move.
  std::vector<Line> candidates(const GameState& state, int count, const Limits& limits);

  /// A move that is proved not to lose within `plies`, if one is found.
  std::optional<std::string> escape(const GameState& state, int plies, const Limits& limits);

 private:
  std::optional<Line> prove(const GameState& state, const Limits& limits);

  std::unique_ptr<Searcher> searcher_;
  std::unique_ptr<Solver> solver_;
};

/// The opponent's line, seen from before the `move` that allowed it.
Line preceded_by(const std::string& move, Line reply);

/// What is left of a proved score when the proof does not cover every move.
Line unproved(Line line);

}  // namespace ringside
