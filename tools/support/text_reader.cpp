#include "tools/support/text_reader.hpp"

#include <fmt/core.h>
#include <algorithm>
#include <boost/locale/encoding_utf.hpp>
#include <utility>

#include "engine/text.hpp"

namespace ringside {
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

void require_utf8(std::string_view text) try {
  boost::locale::conv::utf_to_utf<char>(text.data(), text.data() + text.size(), boost::locale::conv::stop);
} catch (const boost::locale::conv::conversion_error&) {
  throw InputError("the text is not UTF-8; save it as UTF-8");
}

TextReader TextReader::from_bytes(std::string bytes, std::string name) {
  TextReader reader({}, std::move(name));
  reader.buffer_ = std::move(bytes);
  return reader;
}

bool TextReader::has_more() {
  if (at_ < buffer_.size()) return true;
  dropped_ += std::exchange(at_, 0);
  buffer_.clear();
  if (read_more_ && !read_more_(buffer_)) read_more_ = nullptr;
  return !buffer_.empty();
}

void TextReader::read_line(TextLine& line) {
  while (!line.ended && line.text.size() <= max_line_bytes_ && has_more()) {
    const auto begin = buffer_.begin() + static_cast<std::ptrdiff_t>(at_);
    const auto end =
        std::find_if(begin, buffer_.end(), [](char byte) { return byte == '\n' || byte == '\r'; });
    line.text.append(begin, end);
    line.ended = end != buffer_.end();
    after_return_ = line.ended && *end == '\r';
    at_ += end - begin + (line.ended ? 1 : 0);
  }
  in_line_ = !line.ended;
}

std::optional<TextLine> TextReader::next_line() {
  for (TextLine skipped; in_line_ && has_more(); skipped = {}) read_line(skipped);
  if (std::exchange(after_return_, false) && has_more() && buffer_[at_] == '\n') ++at_;
  if (!has_more()) return std::nullopt;
  TextLine line{.number = ++number_};
  offset_ = dropped_ + at_;
  read_line(line);
  try {
    if (line.text.size() > max_line_bytes_)
      throw InputError("the line is longer than the limit of " + size_text(max_line_bytes_));
    require_utf8(line.text);
    if (line.text.find('\0') != std::string::npos)
      throw InputError("the line holds bytes that are not text; save it as UTF-8");
  } catch (const InputError& cause) {
    throw BadLine(place(), number_, cause.what(), std::move(line.text));
  }
  // Files that were joined together have marks on later lines too.
  while (line.text.starts_with(kByteOrderMark)) line.text.erase(0, kByteOrderMark.size());
  if (!line.ended && line.text.ends_with(kDosEndOfFile)) line.text.pop_back();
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

}  // namespace ringside
