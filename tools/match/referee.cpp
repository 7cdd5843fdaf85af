#include "tools/match/referee.hpp"

#include <fmt/format.h>

#include "engine/bits.hpp"
#include "search/players/games.hpp"
#include "tools/system/signals.hpp"

namespace ringside {
namespace {

constexpr std::uint64_t kNodesToProveAtCap = 20'000;
constexpr Variety kSetupVariety{.lines = 200, .margin = 0.1};
constexpr Variety kMoveVariety{.lines = 8, .margin = 0.05};

/// Charges a decision to the clock, and makes it a failure if the time ran out.
void charge(Clock& clock, Decision& decision) {
  clock.seconds_left -= decision.seconds;
  if (clock.seconds_left < 0 && !decision.failure) {
    decision.failure = Reason::time;
    decision.failure_detail = fmt::format("overstepped its clock by {:.3f} s", -clock.seconds_left);
  }
  clock.seconds_left += clock.increment;
}

}  // namespace

bool win_is_proved(const GameState& state, const std::vector<std::optional<MoveNote>>& notes) {
  const auto proves = [](const auto& note) { return note && note->score && note->score->is_proved(); };
  if (std::any_of(notes.end() - 2, notes.end(), proves)) return true;
  const auto solver = make_solver(state.game(), {.hash_mib = 1});
  return solver->solve(state, {.limits = {.nodes = kNodesToProveAtCap}}).plies.has_value();
}

std::optional<GameRecord> play_game(GameState state, std::array<Seat, 2> seats,
                                    const GameConditions& conditions) {
  seats[0].player.new_game(combine(conditions.seed, 0));
  seats[1].player.new_game(combine(conditions.seed, 1));
  std::vector<std::optional<MoveNote>> notes(state.plies());
  const std::size_t explore_until = state.plies() + conditions.exploring_plies;
  bool cancelled = false;
  Decision last;

  const auto choose = [&]() -> std::optional<std::string> {
    if (!conditions.max_plies && state.plies() >= kDefaultMaxPlies && !win_is_proved(state, notes))
      return std::nullopt;
    Seat& seat = seats[static_cast<int>(state.side_to_move())];
    const int suspended = seat.clock ? suspensions() : 0;
    last = seat.player.choose(state, {.clock = seat.clock,
                                      .cancelled = conditions.cancelled,
                                      .variety = state.plies() >= explore_until ? Variety{}
                                                 : state.in_setup()             ? kSetupVariety
                                                                                : kMoveVariety});
    cancelled = conditions.cancelled && conditions.cancelled();
    if (seat.clock && suspensions() == suspended) charge(*seat.clock, last);
    if (cancelled || last.failure) return std::nullopt;
    notes.emplace_back(last.note());
    return last.move;
  };
  play_out(state, choose, conditions.max_plies.value_or(kLongestMatchGame));
  if (cancelled) return std::nullopt;

  GameRecord record = GameRecord::of(state);
  record.notes = std::move(notes);
  record.ending = state.ending().value_or(Ending{Result::draw, Reason::max_plies});
  if (const auto reason = last.failure) {
    const Side culprit = state.side_to_move();
    record.ending = {reason == Reason::no_move ? Result::draw : win_for(other(culprit)), *reason};
    record.detail = fmt::format("{} {}", state.side_name(culprit), last.failure_detail);
  }
  return record;
}

}  // namespace ringside
