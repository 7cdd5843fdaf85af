#pragma once

#include <functional>

#include "search/core/control.hpp"
#include "search/players/searcher.hpp"

namespace ringside {

/// An amount of work, and the time that it took.
struct Work {
  std::uint64_t count = 0;
  double seconds = 0;

  double rate() const { return seconds > 0 ? static_cast<double>(count) / seconds : 0; }
  Work operator+(Work other) const { return {count + other.count, seconds + other.seconds}; }
};

/// The fixed positions of a game. None is a quick win, which would leave the search nothing to do.
std::vector<GameState> bench_positions(std::string_view game);

/// A piece of code with a vector path and a portable one, ready to be timed by itself.
struct Kernel {
  std::string name;
  std::function<Work()> run;
};

/// The floods, if the game has any, and its two networks unless `network` is null. It must outlive them.
std::vector<Kernel> kernels_of(std::string_view game, const Network* network);

struct BenchSettings {
  SearchSettings search;
  std::optional<int> depth;      ///< by default one that takes a moment
  bool compare_threads = false;  ///< the threads, and as many separate searches, against one thread
  bool compare_simd = false;     ///< the vector path against the portable one
};

/// Of work done in a second. The two sides take turns, and the middle ratio of all rounds counts, so a
/// machine whose speed drifts does not favour either.
struct SpeedRatio {
  std::string of;
  std::string against;
  double ratio = 0;
};

struct BenchResult {
  std::uint64_t signature = 0;  ///< the nodes that one thread searches, the same on every machine
  Work work;
  std::vector<SpeedRatio> ratios;
};

/// Searches each of the game's fixed positions from empty tables.
BenchResult run_benchmark(std::string_view game, const BenchSettings& settings, const Control& control);

}  // namespace ringside
