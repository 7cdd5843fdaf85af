#pragma once

#include <string>
#include <vector>

#include "tools/cli/command.hpp"
#include "tools/player/player.hpp"

namespace ringside {

/// Makes the names distinct. A player without one is called after its algorithm or program, and namesakes
/// are told apart by the settings in which they differ, or else by numbers.
void name_players(std::vector<PlayerSpec>& players);

/// Reads the specs and names the players. `--time`, `--depth` and `--nodes` apply to those who have no limit
/// of their own, and `--hash` likewise. Throws `InputError`.
std::vector<PlayerSpec> read_players(const cli::Arguments& arguments, const std::vector<std::string>& specs);

/// Whether the player's moves depend on how fast it runs.
bool is_timed(const PlayerSpec& player);

}  // namespace ringside
