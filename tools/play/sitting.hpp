#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tools/play/opponent.hpp"
#include "tools/record/game_record.hpp"

namespace ringside::play {

/// One game between a person and the computer, with nothing of how it is shown.
struct Sitting {
  GameState state;
  Side person;
  Opponent opponent;
  std::uint64_t seed;
  std::vector<std::optional<MoveNote>> notes;  ///< one for each move
  std::optional<Ending> declared;              ///< an ending that the board does not show, as a resignation

  /// Goes on with a game. The person's side is `--side`, else the one they had, else the one to move.
  /// Throws `InputError`.
  static Sitting resume(const GameRecord& record, const cli::Arguments& arguments, std::uint64_t seed);

  std::optional<Ending> ending() const { return declared ? declared : state.ending(); }

  void play(const std::string& move, const std::optional<MoveNote>& note = std::nullopt);

  /// Goes back to the person's last choice. Returns false if they have made none.
  bool take_back();

  GameRecord record() const;
};

}  // namespace ringside::play
