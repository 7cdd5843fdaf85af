#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tools/bench/workload.hpp"

// Comparisons within one run. The two sides of each take turns, and the middle ratio of all rounds counts,
// so a machine whose speed drifts does not favour either.
namespace ringside::bench {

struct Ratio {
  std::string_view game;
  std::string of;
  std::string against;
  double ratio = 0;  ///< of work done in a second
};

/// `threads` threads, and as many separate searches, against one thread.
std::vector<Ratio> compare_threads(const Workload& workload, int threads);

/// The vector path against the portable one: in the floods, in the networks and in the whole search.
std::vector<Ratio> compare_simd(const Workload& workload);

}  // namespace ringside::bench
