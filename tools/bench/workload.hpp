#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/game_state.hpp"
#include "search/players/searcher.hpp"

namespace ringside::bench {

/// An amount of work, and the time that it took.
struct Work {
  std::uint64_t count = 0;
  double seconds = 0;

  double rate() const { return seconds > 0 ? static_cast<double>(count) / seconds : 0; }
  Work operator+(Work other) const { return {count + other.count, seconds + other.seconds}; }
};

/// The fixed positions of a game. None is a quick win, which would leave the search nothing to do.
std::vector<GameState> bench_positions(std::string_view game);

/// Searches of one game's fixed positions, each from empty tables.
class Workload {
 public:
  /// Does the work once on one thread, to `depth` or else to a depth that takes a moment.
  Workload(std::string_view game, SearchSettings settings, std::optional<int> depth);

  std::string_view game() const { return positions_.front().game(); }
  const Network* network() const { return settings_.network.get(); }

  /// That first run, whose count is the same on every machine.
  Work reference() const { return reference_; }

  /// As many nodes again for each position, shared by the threads.
  Work repeat(int threads) const;

  /// The work of one thread, done by each of `copies` searchers at once that share nothing. This is the most
  /// that the machine could give to as many threads.
  Work repeat_apart(int copies) const;

 private:
  std::unique_ptr<Searcher> searcher(int threads) const;

  SearchSettings settings_;
  std::vector<GameState> positions_;
  std::vector<std::uint64_t> nodes_;  ///< for each position
  Work reference_;
};

}  // namespace ringside::bench
