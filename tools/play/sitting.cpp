#include "tools/play/sitting.hpp"

#include "tools/play/menu.hpp"
#include "tools/player/player_spec.hpp"

namespace ringside::play {
namespace {

Side choose_side(const cli::Arguments& arguments, Side usual, std::uint64_t seed) {
  const auto side = arguments.choice("side", {"first", "second", "random"});
  if (!side) return usual;
  const bool first = *side == "random" ? Random(seed).chance(0.5) : *side == "first";
  return first ? Side::first : Side::second;
}

}  // namespace

Sitting Sitting::resume(const GameRecord& record, const cli::Arguments& arguments, std::uint64_t seed) {
  const GameState state = record.replay();
  const std::optional<Side> seat = side_of_person(record);
  const std::string settings = seat ? record.first_settings + record.second_settings : "";
  Sitting sitting{state,
                  choose_side(arguments, seat.value_or(state.side_to_move()), seed),
                  Opponent(read_opponent(arguments, settings), state.game(), seed),
                  seed,
                  record.notes,
                  state.ending() ? std::nullopt : record.ending};
  sitting.notes.resize(state.plies());
  return sitting;
}

void Sitting::play(const std::string& move, const std::optional<MoveNote>& note) {
  state.play(move);
  notes.push_back(note);
}

bool Sitting::take_back() {
  if (std::exchange(declared, std::nullopt)) return true;
  for (GameState earlier = state; earlier.plies() > 0;) {
    earlier.undo();
    if (earlier.side_to_move() != person || must_pass(earlier)) continue;
    state = earlier;
    notes.resize(state.plies());
    return true;
  }
  return false;
}

GameRecord Sitting::record() const {
  GameRecord record = GameRecord::of(state);
  const bool first = person == Side::first;
  (first ? record.first : record.second) = "human";
  (first ? record.second : record.first) = "ringside";
  (first ? record.second_settings : record.first_settings) = player_settings(opponent.spec());
  record.seed = seed;
  record.notes = notes;
  record.ending = ending();
  return record;
}

}  // namespace ringside::play
