#pragma once

#include <algorithm>

#include "search/limits.hpp"

namespace ringside {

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
