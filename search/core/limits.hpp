#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "search/core/control.hpp"

namespace ringside {

inline constexpr int kMaxThreads = 256;
inline constexpr int kMaxDepth = 100;  ///< for a depth limit and for the plies of a proof
inline constexpr std::size_t kMaxHashMib = std::size_t{1} << 18;

/// A player's clock at the start of its move.
struct Clock {
  double seconds_left = 0;
  double increment = 0;
};

/// When a search must end: at the first limit reached, or when there is nothing left to find out.
struct Limits {
  std::optional<double> seconds;
  std::optional<int> depth;
  std::optional<std::uint64_t> nodes;
  std::optional<Clock> clock;  ///< the search picks its own share

  StopToken cancelled;  ///< asked about once a millisecond, by the thread that started the search only

  bool any() const { return seconds || depth || nodes || clock; }
};

/// The limits for one of several searches that share a budget. A depth is not shared out.
inline Limits share_of(Limits limits, double share) {
  if (limits.seconds) *limits.seconds *= share;
  if (limits.nodes) {
    limits.nodes = static_cast<std::uint64_t>(std::max(1.0, share * static_cast<double>(*limits.nodes)));
  }
  if (limits.clock) limits.clock = Clock{share * limits.clock->seconds_left, share * limits.clock->increment};
  return limits;
}

}  // namespace ringside
