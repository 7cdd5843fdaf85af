#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>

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

  /// Asked about once a millisecond, by the thread that started the search only.
  std::function<bool()> cancelled;

  bool any() const { return seconds || depth || nodes || clock; }
};

}  // namespace ringside
