#pragma once

#include "tools/openings/explorer.hpp"

namespace ringside {
class GameState;
}

namespace ringside::theory {

/// The moves of an unfinished game of Rushi, ranked in the shape of `south_setups_json`: a row's `setup` is
/// the move. In a symmetric position, mirror images are searched once.
io::Json first_moves_json(const GameState& state, const Query& query);

}  // namespace ringside::theory
