#include "tools/io/json.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <vector>

#include "engine/text.hpp"

namespace ringside::io {
namespace {

/// The length of the string that `text` begins with, quotes included.
std::size_t string_length(std::string_view text) {
  std::size_t at = 1;
  while (at < text.size() && text[at] != '"') at += text[at] == '\\' ? 2 : 1;
  return std::min(at + 1, text.size());
}

bool is_ascii(char byte) { return (byte & 0x80) == 0; }

/// Counts the keys of each open object. Too much nesting would overflow the stack when a value is copied,
/// and an ordered object takes quadratic time to build.
void check_limits(char symbol, std::vector<std::size_t>& open) {
  if (symbol == '{' || symbol == '[') open.push_back(0);
  if (open.empty()) return;
  if (open.size() > kMaxJsonDepth) {
    throw InputError(fmt::format("the JSON is nested deeper than the limit of {} levels", kMaxJsonDepth));
  }
  if (symbol == ':' && ++open.back() > kMaxJsonKeys) {
    throw InputError(fmt::format("a JSON object has more than the limit of {} fields", kMaxJsonKeys));
  }
  if (symbol == '}' || symbol == ']') open.pop_back();
}

/// The length of the ".0" that `text` begins with, which spreadsheets add to whole numbers; otherwise 0.
std::size_t empty_fraction(std::string_view before, std::string_view text) {
  if (!text.starts_with(".0") || before.empty() || before.back() < '0' || before.back() > '9') return 0;
  const std::size_t end = text.find_first_not_of('0', 1);
  return end != std::string_view::npos && text.substr(end, 1).find_first_of(",]} \t\n") == 0 ? end : 0;
}

void blank_last_comma(std::string& text) {
  const std::size_t last = text.find_last_not_of(" \t\r\n");
  if (last != std::string::npos && text[last] == ',') text[last] = ' ';
}

/// Between strings, drops comments and mends what people and their programs change. Nothing moves to another
/// line, so an error still names the right one.
std::string strict_json(std::string_view text) {
  std::string strict;
  strict.reserve(text.size());
  std::vector<std::size_t> open;
  while (!text.empty()) {
    std::size_t length = 1;
    if (text.front() == '"') {
      length = string_length(text);
      strict += text.substr(0, length);
    } else if (begins_comment(text)) {
      length = std::min(text.find('\n'), text.size());
    } else if (const std::size_t zeros = empty_fraction(strict, text); zeros > 0) {
      length = zeros;
      strict.append(length, ' ');
    } else if (is_ascii(text.front())) {
      check_limits(text.front(), open);
      if (text.front() == '}' || text.front() == ']') blank_last_comma(strict);
      strict += text.front();
    } else {
      length = static_cast<std::size_t>(std::ranges::find_if(text, is_ascii) - text.begin());
      strict += plain_text(text.substr(0, length));
    }
    text.remove_prefix(length);
  }
  return strict;
}

/// The library's message is "[...] parse error at line 1, column 2: syntax error ... - CAUSE; last read:
/// ...".
std::string describe(const Json::parse_error& error, bool one_line) {
  std::string_view message = error.what();
  message = message.substr(0, message.find("; last read"));
  const std::size_t place = message.find(one_line ? "column " : "line ");
  const std::size_t cause = message.find(" - ");
  if (place == std::string_view::npos || cause == std::string_view::npos) return "not valid JSON";
  return fmt::format("not valid JSON at {}: {}", message.substr(place, message.find(':', place) - place),
                     printable(message.substr(cause + 3)));
}

}  // namespace

Json parse_json(std::string_view text, const JsonParser& parser) {
  try {
    return parser ? parser(strict_json(text)) : Json::parse(strict_json(text));
  } catch (const Json::parse_error& error) {
    throw InputError(describe(error, text.find('\n') == std::string_view::npos));
  } catch (const Json::out_of_range&) {
    throw InputError("the JSON holds a number that is too large");
  }
}

Json read_json(const std::string& path) { return read_json(TextReader(path, kMaxTextBytes), kMaxTextBytes); }

Json read_json(TextReader reader, std::size_t max_bytes, const JsonParser& parser) {
  const std::string text = reader.rest(max_bytes);
  try {
    return parse_json(text, parser);
  } catch (const InputError& error) {
    throw InputError(reader.name() + ": " + error.what());
  }
}

std::string json_text(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

}  // namespace ringside::io
