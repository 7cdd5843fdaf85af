#pragma once

#include <mutex>
#include <string>
#include <vector>

#include "tools/match/varied_openings.hpp"
#include "tools/support/text_reader.hpp"

namespace ringside {

inline constexpr std::size_t kMaxBookPositions = 1'000'000;

/// Where the games of a run begin.
struct OpeningPlan {
  enum class Kind : std::uint8_t { start, book, varied, random };

  Kind kind;
  GameState start;          ///< also gives the game and its rules
  bool keep_moves = false;  ///< a game's record has the opening's moves, and not just the position after them
  std::vector<std::string> book;
  bool shuffle = false;  ///< the book is taken in the order that the seed gives
};

/// With no `game`, the first position decides it. Throws an `InputError` that names the line.
OpeningPlan read_book(TextReader reader, std::string_view game, Variant variant, const Control& control);

/// Gives any thread the openings of a plan.
class OpeningSource {
 public:
  OpeningSource(const OpeningPlan& plan, std::uint64_t seed);

  GameState at(std::uint64_t index);

 private:
  GameState varied(std::uint64_t index);

  const OpeningPlan& plan_;
  std::uint64_t seed_;
  std::vector<std::string_view> book_;
  std::mutex mutex_;
  std::vector<VariedOpenings> idle_;
  /// A varied opening takes searches to find, and the games that share one are started in a row.
  std::optional<std::pair<std::uint64_t, GameState>> latest_;
};

}  // namespace ringside
