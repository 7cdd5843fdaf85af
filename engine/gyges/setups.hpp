#pragma once

#include <vector>

#include "engine/gyges/move.hpp"

namespace ringside::gyges {

/// Every set-up on the first `rows` rows, in a fixed order: 90 for one row and 83,160 for two.
const std::vector<Move>& all_setups(int rows);

}  // namespace ringside::gyges
