#pragma once

#include <string>
#include <vector>

#include "tools/records/game_record.hpp"

namespace ringside {

/// A game file that holds this one game.
std::string saved_game_text(GameRecord record);

/// The files of the game under way. Every path is as the person typed it, perhaps in quotes or beginning with
/// `~/`. What cannot be written throws `std::runtime_error`.
class SavedGames {
 public:
  /// No game is ever saved over the `inputs`.
  explicit SavedGames(std::vector<std::string> inputs) : inputs_(std::move(inputs)) {}

  /// Writes to this game's own file in the state folder, and returns its path.
  std::string autosave(const GameRecord& record);

  /// Returns the path. With none typed, the file of `autosave` becomes a snapshot, which stays as it is.
  /// Unless `forced`, it replaces only the saved game that it wrote last.
  std::string save(const GameRecord& record, const std::string& typed, bool forced);

  /// The path to load: by default the newest game in the state folder, other than the one under way.
  std::string find(const std::string& typed) const;

  /// Counts a loaded file as an input, unless it is a saved game, which the person may want to bring up to
  /// date.
  void protect(const std::string& path);

  /// The files so far stay as they are.
  void begin_another_game();

 private:
  std::vector<std::string> inputs_;
  std::string autosaved_;
  std::string saved_;
};

}  // namespace ringside
