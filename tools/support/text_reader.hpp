#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "engine/error.hpp"
#include "tools/support/numbers.hpp"

namespace ringside {

inline constexpr std::size_t kMaxLineBytes = 4 * kMib;
inline constexpr std::size_t kMaxTextBytes = 16 * kMib;

/// Whether the rest of the line is a comment: it begins with `#` or `//`, or is the fence of a Markdown
/// block.
bool begins_comment(std::string_view text);

/// Throws an `InputError` that tells the user to save the text as UTF-8.
void require_utf8(std::string_view text);

struct TextLine {
  std::string text;        ///< valid UTF-8, without the line end
  std::size_t number = 0;  ///< from 1
  bool ended = false;      ///< false for a last line that has no line end
};

/// A line that is too long or is not text. The reader can go on with the next line.
class BadLine : public InputError {
 public:
  BadLine(const std::string& place, std::size_t line_number, const std::string& line_cause,
          std::string line_bytes = "")
      : InputError(place + ": " + line_cause),
        number(line_number),
        cause(line_cause),
        bytes(std::move(line_bytes)) {}

  std::size_t number;
  std::string cause;
  std::string bytes;  ///< of a line that could not be read as text, or its first ones
};

/// The one way of reading text. It takes UTF-8, with or without a byte-order mark,
/// and any line ends, holds one line at a time, and gives a line from a pipe as soon as it has come.
/// Every error is an `InputError` that names the file.
class TextReader {
 public:
  /// Appends the next bytes to a buffer, or returns false at the end.
  using Source = std::function<bool(std::string& buffer)>;

  /// For a file, see `open_text`.
  TextReader(Source source, std::string name, std::size_t max_line_bytes = kMaxLineBytes)
      : read_more_(std::move(source)), name_(std::move(name)), max_line_bytes_(max_line_bytes) {}
  static TextReader from_bytes(std::string bytes, std::string name);

  /// Any line, as it was written.
  std::optional<TextLine> next_line();

  /// The next line that is neither blank nor a comment, trimmed. Right for JSON Lines, whose strings
  /// must stay as they are.
  std::optional<TextLine> next_content();

  /// The same after `plain_text`, and without a comment that follows a space. Right for positions, books
  /// and settings.
  std::optional<TextLine> next_entry();

  /// All that is left, with "\n" for each line end.
  std::string rest(std::size_t max_bytes = kMaxTextBytes);

  /// The path, or "standard input".
  const std::string& name() const { return name_; }

  /// "games.jsonl, line 12", for the line read last.
  std::string place() const;

  /// Where that line begins, in bytes.
  std::uint64_t offset() const { return offset_; }

  /// `cause` at that place, for the caller to throw.
  BadLine error(std::string_view cause) const;

 private:
  bool has_more();
  void read_line(TextLine& line);  ///< to its end, or until it is past the limit

  Source read_more_;
  std::string name_;
  std::size_t max_line_bytes_;
  std::string buffer_;
  std::size_t at_ = 0;
  std::uint64_t dropped_ = 0;  ///< bytes before the buffer
  std::uint64_t offset_ = 0;
  std::size_t number_ = 0;
  bool in_line_ = false;
  bool after_return_ = false;
};

}  // namespace ringside
