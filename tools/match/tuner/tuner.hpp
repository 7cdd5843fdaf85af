#pragma once

#include "tools/match/tuner/tuning_file.hpp"

namespace ringside {

/// The constants to tune for a player, from their values for it: those `chosen` as NAME or NAME:STEP, or else
/// all that change its play. Throws `InputError`.
std::vector<SpsaParameter> tuning_parameters(std::string_view game, const PlayerSpec& player,
                                             const std::vector<std::string>& chosen);

/// Plays the shard's pairs that the file lacks, and returns whether all are there. Results are stored about
/// once a second, and at the end.
bool play_missing_pairs(TuningFile& file, Shard shard, int concurrency, const Control& control);

}  // namespace ringside
