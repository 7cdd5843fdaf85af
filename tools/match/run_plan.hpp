#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tools/match/opening_plan.hpp"
#include "tools/match/schedule.hpp"
#include "tools/player/player.hpp"
#include "tools/standings/sprt.hpp"

namespace ringside {

/// All that decides the games of a tournament, or of self-play if there is one player.
struct RunPlan {
  std::vector<PlayerSpec> players;
  OpeningPlan openings;
  bool gauntlet = false;
  int max_plies = 0;
  std::uint64_t seed = 0;

  // These choose which games are played, and leave each game as it is.
  std::uint64_t games = 0;
  Shard shard;
  std::optional<Sprt> sprt;

  std::string_view game() const { return openings.start.game(); }
  Schedule schedule() const { return {players.size(), gauntlet, games, shard}; }

  /// The `run` of the records: a hash of the program's version, the networks and all that decides a game.
  std::string run() const;
};

/// The flags that `selfplay` and `tournament` share.
cli::Flags run_flags(bool selfplay);

/// Throws `InputError`.
RunPlan read_run_plan(const cli::Arguments& arguments, const std::vector<std::string>& player_specs);

}  // namespace ringside
