#pragma once

namespace ringside::theory {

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

}  // namespace ringside::theory
