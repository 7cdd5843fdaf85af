#pragma once

#include "search/network/features.hpp"

namespace ringside {

/// A run of a network's inputs or outputs. Blocks are laid end to end with `then`.
struct InputBlock {
  int first;
  int size;

  constexpr Feature operator[](int index) const { return static_cast<Feature>(first + index); }
  constexpr InputBlock then(int next_size) const { return {end(), next_size}; }
  constexpr int end() const { return first + size; }
};

}  // namespace ringside
