#include "tools/io/text_reader.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/text.hpp"
#include "tools/io/descriptor.hpp"
#include "tools/io/encoding.hpp"

namespace ringside::io {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
constexpr char kDosEndOfFile = '\x1A';

bool is_blank_or_comment(std::string_view line) {
  const std::string_view text = trim(line);
  if (text.starts_with('{')) return false;
  const std::string plain = plain_text(text);
  return trim(plain).empty() || begins_comment(trim(plain));
}

}  // namespace

bool begins_comment(std::string_view text) {
  return text.starts_with('#') || text.starts_with("//") || text.starts_with("```");
}

std::string size_text(std::size_t bytes) {
  return bytes % kMib == 0 ? fmt::format("{} MiB", bytes / kMib) : fmt::format("{} bytes", bytes);
}

/// Cuts bytes into lines and turns them into UTF-8.
class LineDecoder {
 public:
  LineDecoder(Descriptor file, std::string name, std::string bytes, std::size_t max_line_bytes)
      : file_(std::move(file)),
        name_(std::move(name)),
        buffer_(std::move(bytes)),
        max_line_bytes_(max_line_bytes) {}

  std::optional<TextLine> next() {
    if (!encoding_) encoding_ = read_encoding();
    while (in_line_ && have_unit()) take_unit();
    if (after_return_ && have_unit() && unit() == '\n') take_unit();
    if (!have_unit()) return std::nullopt;

    TextLine line{"", 0, dropped_ + at_, false};
    std::string bytes;
    while (!line.ended && have_unit()) {
      const std::string_view taken = take_unit();
      line.ended = !in_line_;
      if (in_line_) bytes += taken;
      if (too_long(bytes.size())) break;
    }
    cut_short_ = too_long(bytes.size());
    line.text = to_utf8(std::move(bytes), *encoding_);
    return line;
  }

  /// Whether the last line passed the limit. Its remainder is skipped.
  bool cut_short() const { return cut_short_; }
  std::size_t max_line_bytes() const { return max_line_bytes_; }

 private:
  Encoding read_encoding() {
    // A short first line from a pipe must not wait for a second one.
    while (buffer_.size() < kSignatureBytes && !buffer_.ends_with('\n') && fill()) continue;
    const auto encoding = detect_encoding(buffer_);
    if (!encoding) throw InputError(name_ + " is not a plain text file");
    return *encoding;
  }

  bool fill() {
    if (!file_) return false;
    buffer_.erase(0, at_);
    dropped_ += std::exchange(at_, 0);
    if (!read_more(file_, name_, buffer_)) file_ = Descriptor();
    return static_cast<bool>(file_);
  }

  bool have_unit() {
    while (buffer_.size() - at_ < encoding_->unit_bytes) {
      if (!fill()) return false;
    }
    return true;
  }

  char32_t unit() const { return encoding_->unit(std::string_view(buffer_).substr(at_)); }

  std::string_view take_unit() {
    const char32_t taken = unit();
    after_return_ = taken == '\r';
    in_line_ = taken != '\r' && taken != '\n';
    at_ += encoding_->unit_bytes;
    return {&buffer_[at_ - encoding_->unit_bytes], encoding_->unit_bytes};
  }

  bool too_long(std::size_t bytes) const { return bytes > max_line_bytes_ * encoding_->unit_bytes; }

  Descriptor file_;
  std::string name_;
  std::string buffer_;
  std::size_t max_line_bytes_;
  std::optional<Encoding> encoding_;
  std::size_t at_ = 0;
  std::uint64_t dropped_ = 0;  ///< bytes of the file before the buffer
  bool in_line_ = false;
  bool after_return_ = false;
  bool cut_short_ = false;
};

TextReader::TextReader(const std::string& path, std::size_t max_line_bytes)
    : name_(path == "-" ? "standard input" : printable(path)) {
  decoder_ = std::make_unique<LineDecoder>(open_to_read(path), name_, "", max_line_bytes);
}

TextReader::TextReader(std::unique_ptr<LineDecoder> decoder, std::string name)
    : decoder_(std::move(decoder)), name_(std::move(name)) {}

TextReader TextReader::from_bytes(std::string bytes, std::string name) {
  auto decoder = std::make_unique<LineDecoder>(Descriptor(), name, std::move(bytes), kMaxLineBytes);
  return {std::move(decoder), std::move(name)};
}

TextReader::TextReader(TextReader&&) noexcept = default;
TextReader::~TextReader() = default;

std::optional<TextLine> TextReader::next_line() {
  std::optional<TextLine> line = decoder_->next();
  if (!line) return std::nullopt;
  line->number = ++number_;
  if (decoder_->cut_short()) {
    throw error("the line is longer than the limit of " + size_text(decoder_->max_line_bytes()));
  }
  if (line->text.find('\0') != std::string::npos) throw error("the line holds bytes that are not text");
  // Files that were joined together have marks on later lines too.
  std::string_view text = line->text;
  while (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  line->text.erase(0, line->text.size() - text.size());
  if (!line->ended && line->text.ends_with(kDosEndOfFile)) line->text.pop_back();
  return line;
}

std::optional<TextLine> TextReader::next_content() {
  std::optional<TextLine> line = next_line();
  while (line && is_blank_or_comment(line->text)) line = next_line();
  if (line) line->text = std::string(trim(line->text));
  return line;
}

std::optional<TextLine> TextReader::next_entry() {
  std::optional<TextLine> line = next_content();
  if (!line) return std::nullopt;
  const std::string plain = plain_text(line->text);
  line->text = trim(std::string_view(plain).substr(0, std::min(plain.find(" #"), plain.find(" //"))));
  return line;
}

std::string TextReader::rest(std::size_t max_bytes) {
  std::string text;
  while (const std::optional<TextLine> line = next_line()) {
    text += line->text;
    if (line->ended) text += '\n';
    if (text.size() > max_bytes) {
      throw InputError(fmt::format("{} is larger than the limit of {}", name_, size_text(max_bytes)));
    }
  }
  return text;
}

std::string TextReader::place() const { return fmt::format("{}, line {}", name_, number_); }

BadLine TextReader::error(std::string_view cause) const { return {place(), number_, std::string(cause)}; }

std::string read_text(const std::string& path, std::size_t max_bytes) {
  return TextReader(path, max_bytes).rest(max_bytes);
}

}  // namespace ringside::io
