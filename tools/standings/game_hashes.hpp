#pragma once

#include <cstdint>

#include "tools/record/game_record.hpp"

namespace ringside {

/// Of the start and the moves.
std::uint64_t hash_moves(const GameRecord& record);

/// The same for two copies of one finished game. That is its `run` and `id`; games saved outside matches have
/// no `run` and often share an `id`, so their content tells them apart.
std::uint64_t hash_identity(const GameRecord& record);

/// The same for both games of a pair. Without a `pair`, games 0 and 1 make one if they have the same start,
/// and so on.
std::uint64_t hash_pair(const GameRecord& record);

}  // namespace ringside
