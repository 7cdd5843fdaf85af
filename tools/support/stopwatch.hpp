#pragma once

#include <chrono>

namespace ringside {

/// The wall time since it was made.
class Stopwatch {
 public:
  double seconds() const { return std::chrono::duration<double>(Source::now() - start_).count(); }

 private:
  using Source = std::chrono::steady_clock;

  Source::time_point start_ = Source::now();
};

}  // namespace ringside
