#pragma once

#include <optional>
#include <string>

#include "tools/records/game_record.hpp"
#include "tools/system/files.hpp"

namespace ringside {

/// What a crash or a power cut has left after the last whole game.
struct DamagedTail {
  std::string place;  ///< "games.jsonl, line 12"
  std::uint64_t offset = 0;
};

/// Reads a game file one game at a time, without playing the moves.
class GameFileReader {
 public:
  /// The path "-" is standard input. Throws `InputError`.
  explicit GameFileReader(const std::string& path) : text_(open_text(path)) {}
  explicit GameFileReader(TextReader text) : text_(std::move(text)) {}

  /// Nothing at the end of the file. Throws an `InputError` that names the line.
  std::optional<GameRecord> next();
  /// The file and line of the game read last.
  std::string place() const { return text_.place(); }
  /// Known once `next` has given nothing. The caller should tell the user.
  const std::optional<DamagedTail>& damaged_tail() const { return damaged_tail_; }

 private:
  bool only_zeros_follow();

  TextReader text_;
  std::optional<DamagedTail> damaged_tail_;
  bool has_games_ = false;
};

/// Adds games to a file, each as one whole line, and keeps other writers out for as long as it lives.
class GameFileWriter {
 public:
  /// Creates the file if there is none, and changes nothing in one that exists. With `overwrite`, the first
  /// game takes the place of the content. Throws `InputError` if it cannot be opened or has another writer.
  explicit GameFileWriter(std::string path, bool overwrite = false);

  /// In bytes; 0 for a pipe or a device.
  std::uint64_t size() const;
  /// Moves the tail to the end of a file beside this one, and returns that file's path.
  std::string set_aside(const DamagedTail& tail);
  /// Empties a file that is to be overwritten, unless a game has done so.
  void begin();
  /// Opens the path again if another file, or none, has taken the place of ours, and says whether it has.
  bool follow_path();
  /// If the line cannot be written whole, as on a full disk, none of it stays and this throws
  /// `std::runtime_error`.
  void append(const GameRecord& record);

 private:
  void open_file();
  void truncate(std::uint64_t bytes);

  std::string path_;
  bool overwrite_;
  bool is_file_ = false;  ///< and not a pipe, a device or a stream
  Descriptor file_;
};

}  // namespace ringside
