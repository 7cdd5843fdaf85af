#pragma once

#include "tools/match/players/player.hpp"

namespace ringside {

/// Starts the UGI engine of `spec.command`. Now, and whenever it is started again for a new game, an engine
/// that does not get ready throws `InputError` with the cause.
std::unique_ptr<Player> make_outside_player(const PlayerSpec& spec, std::string_view game,
                                            const EngineHost& host);

/// The files that a player of any kind may read: its program, its network, and its arguments and options.
std::vector<std::string> files_named(const PlayerSpec& spec);

}  // namespace ringside
