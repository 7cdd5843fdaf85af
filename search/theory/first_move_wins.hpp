#pragma once

#include "search/theory/setups.hpp"

namespace ringside::theory {

/// How many of North's 83,160 two-row replies let South enter the goal with its first move. It is exact,
/// and takes microseconds: see the argument in the source file.
int replies_lost_in_one(Move south);

}  // namespace ringside::theory
