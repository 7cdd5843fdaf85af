#pragma once

#include <array>

#include "tools/match/players/player.hpp"
#include "tools/match/players/ugi_notation.hpp"

namespace ringside::ugi {

inline constexpr std::array<std::string_view, 14> kOptionNames = {
    "maxPly", "maxTime", "maxNodes", "threads", "randomize", "hash",           "algorithm",
    "level",  "net",     "tune",     "game",    "setupRows", "allowNullMoves", kExtensionsOption};

/// All that `setoption` can change.
struct EngineOptions {
  /// Names are read in any letter case. Throws `InputError`, and then changes nothing.
  void set(std::string_view name, std::string_view value);

  std::string game;
  Variant variant;
  PlayerSpec player;  ///< without limits
  Limits limits;
  bool randomize = false;
};

}  // namespace ringside::ugi
