#pragma once

#include <cstddef>
#include <string>

#include "engine/gyges/gyges.hpp"

namespace ringside::reference {

/// Holds the engine against the literal rules, position by position. It lives here, and not with the tests,
/// to be compiled with optimization.
class GygesAgreement {
 public:
  /// Compares the moves, the winning move, the threat and the safe moves, and returns what differs, or "".
  ///
  /// The safe moves must be those legal moves after which the engine sees no winning move. The literal rules
  /// confirm that verdict for `literal_replies` of the moves, spread evenly over the list.
  std::string compare(const gyges::Position& position, std::size_t literal_replies);

  // What the positions so far have held, to show that a test is not empty.
  int stuck = 0;
  int won = 0;
  int threatened = 0;
  int lost = 0;
};

}  // namespace ringside::reference
