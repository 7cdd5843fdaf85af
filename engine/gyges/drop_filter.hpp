#pragma once

#include <array>

#include "engine/bounded_list.hpp"
#include "engine/gyges/chains.hpp"
#include "engine/gyges/families.hpp"

namespace ringside::gyges {

/// Finds the drops after which the opponent cannot enter the goal. The families of one position, and those of
/// its neighbours in a search, differ by a ring or two, so it remembers the opponent's winning chains and
/// tries them before any flood.
///
/// The public functions take the mover's view. Everything private has the opponent's.
class DropFilter {
 public:
  /// Removes the unsafe drops, and says whether any are left. If so, it has also filled in a wanted survey.
  bool keep_safe_drops(SafeFamily& safe, Surveys surveys = Surveys::wanted);

  bool has_safe_drop(const Family& family);

 private:
  /// What a chain asks of a board. The default holds on no board.
  struct Pattern {
    Bitboard odd = ~Bitboard{0};      ///< its rings of sizes 1 and 3
    Bitboard large = 0;               ///< its rings of sizes 2 and 3
    Bitboard squares = ~Bitboard{0};  ///< those of its rings, and those that must be empty

    static Pattern of(const Chain& chain);
    bool holds(const Board& board) const;
    Bitboard breaking_squares() const { return squares & ~(odd | large); }
  };

  /// The drops that may break every known chain over the standing rings; all squares if none is known.
  Bitboard defences(const Board& standing) const;

  /// The opponent's winning chain after the drop, if it has one.
  const Pattern* refutation(const Board& standing, Square drop, int size);

  void remember(const Pattern& chain);

  std::array<Pattern, 16> standing_chains_;  ///< the latest that do not use a dropped ring
  std::size_t oldest_ = 0;
  std::array<std::array<Pattern, 64>, 3> drop_chains_;  ///< the latest for each size and square of a drop
};

}  // namespace ringside::gyges
