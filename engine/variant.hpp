#pragma once

#include <cstdint>

namespace ringside {

/// The optional rules. Every position carries them, so a function of a position needs nothing else.
/// Both belong to Gygès; Rushi ignores them.
struct Variant {
  std::uint8_t setup_rows = 2;  ///< 1 or 2
  bool allow_null_moves = false;

  friend bool operator==(Variant, Variant) = default;
};

}  // namespace ringside
