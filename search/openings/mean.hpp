#pragma once

namespace ringside::openings {

struct Mean {
  double sum = 0;
  int count = 0;

  void add(double value) {
    sum += value;
    ++count;
  }

  /// Something must have been added.
  double value() const { return sum / count; }
};

}  // namespace ringside::openings
