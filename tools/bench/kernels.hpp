#pragma once

#include <functional>
#include <string>
#include <vector>

#include "tools/bench/workload.hpp"

namespace ringside::bench {

/// A piece of code with a vector path and a portable one, ready to be timed by itself.
struct Kernel {
  std::string name;
  std::function<Work()> run;
};

/// The floods, if the game has any, and its two networks unless `network` is null. It must outlive them.
std::vector<Kernel> kernels_of(std::string_view game, const Network* network);

}  // namespace ringside::bench
