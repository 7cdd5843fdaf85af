#include "tools/match/schedule.hpp"

#include <utility>

namespace ringside {
namespace {

std::vector<std::array<std::size_t, 2>> pairings_of(std::size_t players, bool gauntlet) {
  if (players == 1) return {{0, 0}};
  std::vector<std::array<std::size_t, 2>> pairings;
  for (std::size_t one = 0; one < (gauntlet ? 1 : players); ++one) {
    for (std::size_t other = one + 1; other < players; ++other) pairings.push_back({one, other});
  }
  return pairings;
}

}  // namespace

Schedule::Schedule(std::size_t players, bool gauntlet, std::uint64_t games, Shard shard)
    : pairings_(pairings_of(players, gauntlet)),
      games_per_opening_(players == 1 ? 1 : 2),
      end_(games * pairings_.size()),
      shard_(shard) {}

std::uint64_t Schedule::size() const {
  const std::uint64_t shares = end_ / games_per_opening_;
  return games_per_opening_ * (shares / shard_.count + (shard_.index < shares % shard_.count));
}

Fixture Schedule::at(std::uint64_t id) const {
  if (games_per_opening_ == 1) return {.id = id, .opening = id};
  const std::uint64_t pair = id / 2;
  Fixture fixture{id, pair, pair / pairings_.size(), pairings_[pair % pairings_.size()]};
  if (id % 2 == 1) std::swap(fixture.players[0], fixture.players[1]);
  return fixture;
}

}  // namespace ringside
