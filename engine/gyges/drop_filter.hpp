#pragma once

#include <array>

#include "engine/bounded_list.hpp"
#include "engine/gyges/chains.hpp"
#include "engine/gyges/families.hpp"

namespace ringside::gyges {

/// Finds the drops after which the opponent cannot enter the goal. The families of one position differ by
/// a ring or two, so it remembers the opponent's winning chains and tries them before any flood.
///
/// The public functions take the mover's view. Everything private has the opponent's.
class DropFilter {
 public:
  /// Removes the unsafe drops, and says whether any are left. If so, it has also filled in the survey.
  bool keep_safe_drops(SafeFamily& safe);

  bool has_safe_drop(const Family& family);

 private:
  /// The drops that may break every known chain over the standing rings; all squares if none is known.
  Bitboard defences(const Board& standing) const;

  /// The opponent's winning chain after the drop, if it has one.
  const Chain* refutation(const Board& standing, Square drop, int size);

  void remember(const Chain& chain);

  BoundedList<Chain, 8> standing_chains_;  ///< chains that do not use a dropped ring
  Board known_{};  ///< the sizes and squares for which there is a `drop_chains_` entry
  std::array<std::array<Chain, 64>, 3> drop_chains_;
};

}  // namespace ringside::gyges
