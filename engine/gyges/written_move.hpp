#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "engine/gyges/position.hpp"

namespace ringside::gyges {

/// A move as it is written, before the rules have been asked. Its squares are as the mover sees them, and
/// the goals are squares of rows 0 and 7.
struct WrittenMove {
  struct Landing {
    Square square;
    std::vector<Square> passed_over;  ///< those that are listed, on the way here
  };

  Square from{};
  std::vector<Landing> landings;  ///< the listed bounces, then the end
  bool punches = false;
  std::optional<Square> drop;

  Square end() const { return landings.back().square; }

  /// Whether it claims a route, and not just a start and an end.
  bool lists_route() const { return landings.size() > 1 || !landings[0].passed_over.empty(); }
};

/// Reads lettered, numeric and Helios notation. Throws `InputError` with the cause alone.
WrittenMove read_written_move(const Position& position, std::string_view text);

}  // namespace ringside::gyges
