#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "search/core/control.hpp"
#include "search/players/searcher.hpp"
#include "tools/train/training_game.hpp"

namespace ringside::train {

/// How the search of self-play differs from the usual one.
std::map<std::string, int> self_play_tuning();

/// Plays games of self-play from varied starts, under every variant of the rules, now and then trying a move
/// that the search did not choose. The games depend only on the arguments. Stops early if it is stopped.
std::vector<TrainingGame> self_play(std::string_view game, const std::shared_ptr<const Network>& network,
                                    std::uint64_t nodes, std::size_t games, std::uint64_t seed,
                                    const StopToken& stop = Control().stop);

}  // namespace ringside::train
