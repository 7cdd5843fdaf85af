#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "tools/system/job.hpp"

namespace ringside {

/// One game of a schedule.
struct Fixture {
  std::uint64_t id = 0;
  std::optional<std::uint64_t> pair;
  std::uint64_t opening = 0;
  std::array<std::size_t, 2> players{};  ///< of the first side and the second
};

/// Who plays whom, from which opening. In each round every pairing plays that round's opening from both
/// sides. A game depends on its id alone, so a longer schedule begins with the games of a shorter one.
class Schedule {
 public:
  /// One player plays itself, in single games. With more, `games` is even and is for each pairing; in a
  /// gauntlet, only the first player meets the others.
  Schedule(std::size_t players, bool gauntlet, std::uint64_t games, Shard shard = {});

  /// Ids are below this, in all shards together.
  std::uint64_t end() const { return end_; }

  /// The number of games in this shard.
  std::uint64_t size() const;

  /// Shards hold whole pairs.
  bool holds(std::uint64_t id) const { return id < end_ && shard_.owns(id / games_per_opening_); }

  Fixture at(std::uint64_t id) const;

 private:
  std::vector<std::array<std::size_t, 2>> pairings_;
  std::uint64_t games_per_opening_;
  std::uint64_t end_;
  Shard shard_;
};

}  // namespace ringside
