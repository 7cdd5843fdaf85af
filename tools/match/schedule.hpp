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
  Schedule(std::size_t players, bool gauntlet, std::uint64_t games, Shard shard = {})
      : games_per_opening_(players == 1 ? 1 : 2), games_(games), shard_(shard) {
    if (players == 1) pairings_.push_back({0, 0});
    for (std::size_t one = 0; one < (gauntlet ? 1 : players); ++one) {
      for (std::size_t other = one + 1; other < players; ++other) pairings_.push_back({one, other});
    }
  }

  /// Ids are below this, in all shards together.
  std::uint64_t end() const { return games_ * pairings_.size(); }

  /// The number of games in this shard.
  std::uint64_t size() const {
    const std::uint64_t shares = end() / games_per_opening_;
    return games_per_opening_ * (shares / shard_.count + (shard_.index < shares % shard_.count));
  }

  /// Shards hold whole pairs.
  bool holds(std::uint64_t id) const { return id < end() && shard_.owns(id / games_per_opening_); }

  Fixture at(std::uint64_t id) const {
    if (games_per_opening_ == 1) return {.id = id, .opening = id};
    const std::uint64_t pair = id / 2;
    const auto& players = pairings_[pair % pairings_.size()];
    return {id, pair, pair / pairings_.size(), {players[id % 2], players[1 - id % 2]}};
  }

 private:
  std::vector<std::array<std::size_t, 2>> pairings_;
  std::uint64_t games_per_opening_;
  std::uint64_t games_;
  Shard shard_;
};

}  // namespace ringside
