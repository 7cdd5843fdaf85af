#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "search/players/searcher.hpp"

namespace ringside {

/// `start` after random set-ups, or a few random moves where there are none. The game is not over, however
/// uneven it is.
GameState random_opening(const GameState& start, std::uint64_t seed);

/// A seeded, endless set of openings: random set-ups, or a few random moves where there are none, after
/// which a short search finds no forced win and calls the game about even. One thread at a time may use it.
class VariedOpenings {
 public:
  /// The game must not be over at `start`.
  VariedOpenings(GameState start, std::uint64_t seed, std::shared_ptr<const Network> judge);

  /// The start with the opening's moves played. It depends only on the seed, the judge and the index.
  GameState at(std::uint64_t index);

 private:
  GameState candidate(std::uint64_t index, int attempt, Random& random) const;
  bool is_even(const GameState& state, double margin);

  GameState start_;
  std::uint64_t seed_;
  std::unique_ptr<Searcher> searcher_;
  std::vector<std::uint16_t> home_row_pairs_;  ///< there are so few that chance would repeat them
};

}  // namespace ringside
