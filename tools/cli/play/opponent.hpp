#pragma once

#include "tools/cli/command.hpp"
#include "tools/match/players/player.hpp"

namespace ringside {

/// `--level`, `--algorithm`, the limits and `search_flags()`.
Flags opponent_flags();

/// The opponent that the flags ask for. Where they are silent, it is as strong as `saved_settings` say.
PlayerSpec read_opponent(const Arguments& arguments, const std::string& saved_settings = "");

/// The same opponent at another level, without limits of its own.
PlayerSpec at_level(PlayerSpec spec, int level);

/// "level 4", with the search and the limits if they are not the usual ones.
std::string strength_text(const PlayerSpec& spec);

/// The computer as a person meets it: it shows that it is thinking, and stops at Ctrl-C.
class Opponent {
 public:
  /// Throws `InputError`.
  Opponent(PlayerSpec spec, std::string_view game, std::uint64_t seed);

  const PlayerSpec& spec() const { return spec_; }

  /// See `Turn::advice`. Throws `EndOfInput` after Ctrl-C.
  Decision choose(const GameState& state, bool advice = false);

 private:
  PlayerSpec spec_;
  std::unique_ptr<Player> player_;
};

}  // namespace ringside
