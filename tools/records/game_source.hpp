#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tools/records/pasted_game.hpp"
#include "tools/records/sites/sites.hpp"
#include "tools/support/text_reader.hpp"

namespace ringside {

inline constexpr std::size_t kMaxExportBytes = 64 * kMib;

struct SkippedGame {
  std::string file;
  std::size_t index = 0;    ///< among all the games of the file, from 0
  std::string error;        ///< with the place
  bool other_kind = false;  ///< a game that Ringside does not play, and so no fault of the file
};

/// [{"file", "index", "error"}]
Json skipped_json(const std::vector<SkippedGame>& skipped);
bool has_bad_game(const std::vector<SkippedGame>& skipped);

/// Whether the text that is yet to be read comes from one of the sites.
bool is_site_export(TextReader& text);

/// The one way of reading games: from a game file, a saved game, a site's export or a move list, told apart
/// by content. A game file may be of any size.
class GameSource {
 public:
  /// Throws `InputError` if the text as a whole cannot be read.
  explicit GameSource(TextReader text, GameHints hints = {});

  /// The next game that can be read, with its moves legal and written our way. The games of an export get the
  /// ids 0, 1 and so on.
  std::optional<GameRecord> next();

  /// The first game, or the one with the id of the hints. Throws `InputError`.
  GameRecord one_game();

  /// The games that `next` has passed over.
  const std::vector<SkippedGame>& skipped() const { return skipped_; }
  /// Gives the hints' `warn` a line for each bad one, and a count of those of other kinds.
  void warn_of_skipped() const;
  /// Of the game read last.
  const std::string& place() const { return place_; }

 private:
  std::optional<sites::Entry> next_entry();

  TextReader text_;
  GameHints hints_;
  bool is_export_ = false;
  bool by_line_ = false;               ///< a game file, which is read as it is needed
  std::vector<sites::Entry> entries_;  ///< of any other text
  bool stop_at_bad_game_ = false;
  std::string place_;
  std::size_t entries_read_ = 0;
  std::uint64_t games_read_ = 0;
  std::vector<SkippedGame> skipped_;
};

}  // namespace ringside
