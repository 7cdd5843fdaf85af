#include "tools/match/game_session.hpp"

#include <algorithm>

#include "engine/error.hpp"
#include "engine/text.hpp"
#include "tools/match/players/player_spec.hpp"

namespace ringside {

std::optional<int> computer_level(const PlayerRecord& player) {
  const std::vector<std::string> entries = split(player.settings, ",");
  for (int level = kMinLevel; level <= kMaxLevel; ++level) {
    if (std::ranges::count(entries, spec_entry("level", std::to_string(level))) > 0) return level;
  }
  return std::nullopt;
}

GameSession::GameSession(GameRecord record) : record_(std::move(record)), state_(record_.replay()) {
  record_.moves = state_.moves();
  if (state_.ending()) record_.ending = state_.ending();
}

void GameSession::require_unfinished() const {
  if (ending()) throw InputError("the game is over");
}

void GameSession::play(std::string_view move, const std::optional<MoveNote>& note) {
  require_unfinished();
  record_.moves.push_back(state_.play(move));
  record_.notes.resize(state_.plies());
  record_.notes.back() = note;
  record_.ending = state_.ending();
}

void GameSession::declare(Ending ending) {
  require_unfinished();
  record_.ending = ending;
}

void GameSession::resign() {
  const Side loser = level(state_.side_to_move()) ? other(state_.side_to_move()) : state_.side_to_move();
  if (level(loser)) throw InputError("no person plays in this game");
  declare({win_for(other(loser)), Reason::resignation});
}

void GameSession::undo() {
  if (!ending() || state_.ending()) {
    const bool unattended = level(Side::first) && level(Side::second);
    GameState earlier = state_;
    do {
      if (earlier.plies() == 0) throw InputError("there is no move to take back");
      earlier.undo();
    } while (earlier.must_pass() || (!unattended && level(earlier.side_to_move())));
    state_ = std::move(earlier);
    record_.moves.resize(state_.plies());
    record_.notes.resize(state_.plies());
  }
  record_.ending.reset();
  record_.detail.clear();
}

}  // namespace ringside
