#pragma once

#include <optional>
#include <string>

#include "tools/records/game_record.hpp"

namespace ringside {

/// The level at which the computer plays for someone, or nothing for a person. Settings come from loaded
/// files too, and may name programs and paths, so nothing else is taken from them.
std::optional<int> computer_level(const PlayerRecord& player);

/// A game that people may take part in, with nothing of how it is shown or stored. Whatever is refused throws
/// `InputError` and changes nothing.
class GameSession {
 public:
  explicit GameSession(GameRecord record);

  const GameRecord& record() const { return record_; }
  const GameState& state() const { return state_; }

  /// By the rules, or declared.
  std::optional<Ending> ending() const { return record_.ending; }
  void require_unfinished() const;

  std::optional<int> level(Side side) const {
    return computer_level(record_.players[static_cast<int>(side)]);
  }
  void seat(Side side, PlayerRecord player) { record_.players[static_cast<int>(side)] = std::move(player); }

  void play(std::string_view move, const std::optional<MoveNote>& note = std::nullopt);

  /// Ends the game in a way that the board does not show.
  void declare(Ending ending);

  /// The person resigns, or of two people the one to move.
  void resign();

  /// Lifts a declared ending, or else goes back to the last choice of a person, or of anyone if no person
  /// plays. A forced pass is no choice.
  void undo();

 private:
  GameRecord record_;
  GameState state_;
};

}  // namespace ringside
