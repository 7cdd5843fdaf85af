#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include "engine/bits.hpp"

namespace ringside {

/// Random numbers that are the same for one seed with every compiler, which the standard distributions
/// do not promise.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(scramble(seed)) {}

  std::uint64_t next() { return scramble(state_ += 0x9E3779B97F4A7C15); }

  /// Uniform from 0 to `bound` - 1. The bound must be positive.
  std::size_t below(std::size_t bound) { return next() % bound; }

  /// Uniform in [0, 1).
  double fraction() { return static_cast<double>(next() >> 11) * 0x1.0p-53; }

  bool chance(double probability) { return fraction() < probability; }

  const auto& pick(const auto& items) { return items[below(items.size())]; }

  void shuffle(auto& items) {
    for (std::size_t left = items.size(); left > 1; --left) std::swap(items[left - 1], items[below(left)]);
  }

 private:
  std::uint64_t state_;
};

}  // namespace ringside
