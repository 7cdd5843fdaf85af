#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "engine/gyges/move.hpp"
#include "search/players/searcher.hpp"

namespace ringside {

/// `start` after random set-ups, or a few random moves where there are none. The game is not over, however
/// uneven it is.
GameState random_opening(const GameState& start, std::uint64_t seed);

/// A seeded, endless set of openings. From an empty Gygès board they are the book's even pairs of set-ups,
/// and once those are used up, such pairs with a few plausible moves. Otherwise they are random set-ups, or a
/// few random moves. Whatever the book has not judged must look about even to a short search with the
/// solver's help. One thread at a time may use it.
class VariedOpenings {
 public:
  /// The game must not be over at `start`.
  VariedOpenings(GameState start, std::uint64_t seed, std::shared_ptr<const Network> judge);

  /// The start with the opening's moves played. It depends only on the seed, the judge and the index.
  GameState at(std::uint64_t index);

 private:
  GameState after_pair(std::size_t index, Random& random) const;
  void play_plausibly(GameState& state, Random& random);
  bool is_even(const GameState& state, double margin);

  GameState start_;
  std::uint64_t seed_;
  std::unique_ptr<Searcher> searcher_;
  std::vector<std::array<gyges::Move, 2>> pairs_;
};

}  // namespace ringside
