#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "tools/io/text_reader.hpp"
#include "tools/record/game_record.hpp"

namespace ringside {

/// What is left of a last line whose writer was stopped.
struct TornLine {
  std::string place;  ///< "games.jsonl, line 12"
  std::uint64_t offset = 0;
};

/// Reads a game file one game at a time, without playing the moves.
class GameFileReader {
 public:
  /// The path "-" is standard input. Throws `InputError`.
  explicit GameFileReader(const std::string& path) : text_(path) {}
  explicit GameFileReader(io::TextReader text) : text_(std::move(text)) {}

  /// Nothing at the end of the file. Throws an `InputError` that names the line.
  std::optional<GameRecord> next();

  /// The file and line of the game read last.
  std::string place() const { return text_.place(); }

  /// Known once `next` has given nothing. The caller should tell the user.
  const std::optional<TornLine>& torn_line() const { return torn_line_; }

 private:
  io::TextReader text_;
  std::optional<TornLine> torn_line_;
  bool has_games_ = false;
};

}  // namespace ringside
