#include "tools/match/board.hpp"

#include <chrono>
#include <thread>

#include "tools/match/referee.hpp"
#include "tools/player/player_spec.hpp"

namespace ringside {
namespace {

/// A cluster ends a job by signalling all its processes, and an engine may get its signal before we do.
constexpr std::chrono::milliseconds kWaitForOwnSignal{100};

/// A player has few favourite set-ups, and left alone it would repeat its games against itself.
constexpr std::size_t kSelfplayExploringPlies = 8;

}  // namespace

void Board::seat(const Fixture& fixture) {
  if (chairs_[0].number == fixture.players[1] || chairs_[1].number == fixture.players[0]) {
    std::swap(chairs_[0], chairs_[1]);
  }
  for (std::size_t side = 0; side < chairs_.size(); ++side) {
    Chair& chair = chairs_[side];
    if (chair.number != fixture.players[side]) chair = {fixture.players[side]};
    if (!chair.player) chair.player = make_player(plan_.players[chair.number], plan_.game());
  }
}

std::optional<GameRecord> Board::play(const Fixture& fixture, GameState opening,
                                      const std::function<bool()>& cancelled) {
  seat(fixture);
  const PlayerSpec& first = plan_.players[fixture.players[0]];
  const PlayerSpec& second = plan_.players[fixture.players[1]];
  const GameConditions conditions{.seed = combine(scramble(plan_.seed), fixture.id),
                                  .max_plies = plan_.max_plies,
                                  .cancelled = cancelled,
                                  .exploring_plies = fixture.pair ? 0 : kSelfplayExploringPlies};
  const std::array<Seat, 2> seats = {{{*chairs_[0].player, first.clock}, {*chairs_[1].player, second.clock}}};
  auto record = play_game(std::move(opening), seats, conditions);
  if (!record) return std::nullopt;
  if (record->ending->reason == Reason::crash) {
    std::this_thread::sleep_for(kWaitForOwnSignal);
    if (cancelled()) return std::nullopt;
  }
  record->id = fixture.id;
  record->pair = fixture.pair;
  record->seed = plan_.seed;
  record->first = first.name;
  record->second = second.name;
  record->first_settings = player_settings(first);
  record->second_settings = player_settings(second);
  return record;
}

}  // namespace ringside
