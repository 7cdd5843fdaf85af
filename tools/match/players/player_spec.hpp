#pragma once

#include <string>
#include <string_view>

#include "tools/match/players/player.hpp"

namespace ringside {

inline constexpr double kDefaultMoveSeconds = 0.1;

/// Reads `key=value,...`, where `\,` is a comma inside a value. Throws `InputError` naming the key.
PlayerSpec parse_player_spec(std::string_view text);

/// "yes", "true" or "1", or their opposites. Throws an `InputError` that names `what`.
bool parse_yes_or_no(std::string_view text, std::string_view what);

/// Sets one key as `parse_player_spec` would.
void set_player_key(PlayerSpec& spec, std::string_view key, std::string_view value);

/// One `key=value` of a spec, with the value's commas escaped.
std::string spec_entry(std::string_view key, std::string_view value);

/// The spec without its name, in a fixed order, as `parse_player_spec` reads it.
std::string player_settings(const PlayerSpec& spec);

/// Makes the names distinct. A player without one is called after its algorithm or program, and namesakes
/// are told apart by the settings in which they differ, or else by numbers.
void name_players(std::vector<PlayerSpec>& players);

/// The threads that the player thinks with.
int player_threads(const PlayerSpec& spec);

/// The limits of one move.
Limits player_limits(const PlayerSpec& spec, const Turn& turn);

}  // namespace ringside
