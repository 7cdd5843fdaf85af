#include "tools/match/entrants.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "engine/text.hpp"
#include "tools/cli/options.hpp"
#include "tools/player/player_spec.hpp"

namespace ringside {
namespace {

bool is_random(const PlayerSpec& player) { return player.command.empty() && player.algorithm == "random"; }

std::string plain_name(const PlayerSpec& player) {
  if (!player.name.empty()) return player.name;
  if (!player.command.empty()) return player.command.substr(player.command.rfind('/') + 1);
  return player.level ? fmt::format("level {}", *player.level) : player.algorithm;
}

/// The plain name, followed by each setting that some namesake lacks.
std::string telling_name(const PlayerSpec& player, const std::vector<PlayerSpec>& players) {
  std::string name = plain_name(player);
  for (const std::string& setting : split(player_settings(player), ",")) {
    const auto lacks_it = [&](const PlayerSpec& other) {
      return plain_name(other) == plain_name(player) &&
             std::ranges::count(split(player_settings(other), ","), setting) == 0;
    };
    if (std::ranges::any_of(players, lacks_it)) name += ' ' + setting;
  }
  return name;
}

void apply_shared_flags(const cli::Arguments& arguments, PlayerSpec& player) {
  const Limits limits = cli::read_limits(arguments, std::nullopt);
  if (is_random(player)) return;
  if (!player.has_limit()) {
    player.seconds = limits.seconds;
    player.depth = limits.depth;
    player.nodes = limits.nodes;
  }
  if (arguments.has("hash") && !player.hash_mib && player.command.empty()) {
    player.hash_mib = cli::read_hash(arguments);
  }
}

}  // namespace

void name_players(std::vector<PlayerSpec>& players) {
  std::vector<std::string> wanted;
  wanted.reserve(players.size());
  for (const PlayerSpec& player : players) wanted.push_back(telling_name(player, players));
  std::set<std::string> taken(wanted.begin(), wanted.end());
  for (std::size_t at = 0; at < players.size(); ++at) {
    std::string name = wanted[at];
    if (std::ranges::count(wanted, name) > 1) {
      for (int number = 1; !taken.insert(name).second; ++number)
        name = fmt::format("{} #{}", wanted[at], number);
    }
    players[at].name = name;
  }
}

std::vector<PlayerSpec> read_players(const cli::Arguments& arguments, const std::vector<std::string>& specs) {
  std::vector<PlayerSpec> players;
  for (const std::string& spec : specs)
    apply_shared_flags(arguments, players.emplace_back(parse_player_spec(spec)));
  name_players(players);
  return players;
}

bool is_timed(const PlayerSpec& player) {
  const Limits limits = player_limits(player, {});
  return !is_random(player) && (limits.seconds || limits.clock);
}

}  // namespace ringside
