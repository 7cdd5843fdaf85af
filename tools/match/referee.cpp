#include "tools/match/referee.hpp"

#include <fmt/core.h>

namespace ringside {
namespace {

/// Charges a decision to the clock, and makes it a failure if the time ran out.
void charge(Clock& clock, Decision& decision) {
  clock.seconds_left -= decision.seconds;
  if (clock.seconds_left < 0 && !decision.failure) {
    decision.failure = Reason::time;
    decision.failure_detail = fmt::format("overstepped its clock by {:.3f} s", -clock.seconds_left);
  }
  clock.seconds_left += clock.increment;
}

Ending ending_after_failure(Reason reason, Side culprit) {
  return {reason == Reason::no_move ? Result::draw : win_for(other(culprit)), reason};
}

}  // namespace

std::optional<GameRecord> play_game(GameState state, std::array<Seat, 2> seats,
                                    const GameConditions& conditions) {
  seats[0].player.new_game(combine(conditions.seed, 0));
  seats[1].player.new_game(combine(conditions.seed, 1));
  std::vector<std::optional<MoveNote>> notes(state.plies());
  std::optional<Ending> ending = state.ending();
  std::string detail;
  const std::size_t explore_until = state.plies() + conditions.exploring_plies;
  while (!ending && static_cast<int>(state.plies()) < conditions.max_plies) {
    const Side mover = state.side_to_move();
    Seat& seat = seats[static_cast<int>(mover)];
    Decision decision = seat.player.choose(
        state,
        {.clock = seat.clock, .cancelled = conditions.cancelled, .explore = state.plies() < explore_until});
    if (conditions.cancelled && conditions.cancelled()) return std::nullopt;
    if (seat.clock) charge(*seat.clock, decision);
    if (decision.failure) {
      ending = ending_after_failure(*decision.failure, mover);
      detail = fmt::format("{} {}", state.side_name(mover), decision.failure_detail);
      break;
    }
    state.play(decision.move);
    notes.emplace_back(decision.note());
    ending = state.ending();
  }
  GameRecord record = GameRecord::of(state);
  record.notes = std::move(notes);
  record.ending = ending.value_or(Ending{Result::draw, Reason::max_plies});
  record.detail = std::move(detail);
  return record;
}

}  // namespace ringside
