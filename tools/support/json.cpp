#include "tools/support/json.hpp"

#include <fmt/core.h>

#include "engine/text.hpp"

namespace ringside {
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

Json read_json(TextReader reader, std::size_t max_bytes, const JsonParser& parser) {
  const std::string text = reader.rest(max_bytes);
  try {
    return parse_json(text, parser);
  } catch (const InputError& error) {
    throw InputError(reader.name() + ": " + error.what());
  }
}

std::string json_text(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

Fields::Fields(const Json& object, std::string_view what) : object_(object), what_(what) {
  if (!object.is_object()) throw InputError(fmt::format("{} must be a JSON object", what));
}

const Json* Fields::find(const char* name) const {
  const auto found = object_.find(name);
  return found == object_.end() || found->is_null() ? nullptr : &*found;
}

std::optional<std::string> Fields::text(const char* name) const {
  return has(name) ? std::optional(required_text(name)) : std::nullopt;
}

std::string Fields::required_text(const char* name) const {
  const Json* value = find(name);
  if (!value || !value->is_string()) refuse(name, "text");
  return value->get<std::string>();
}

std::vector<std::string> Fields::texts(const char* name) const {
  const Json* list = find(name);
  if (!list) return {};
  if (!list->is_array() || !std::all_of(list->begin(), list->end(), std::mem_fn(&Json::is_string))) {
    refuse(name, "a list of texts");
  }
  return list->get<std::vector<std::string>>();
}

std::optional<bool> Fields::flag(const char* name) const {
  const Json* value = find(name);
  if (!value) return std::nullopt;
  if (!value->is_boolean()) refuse(name, "true or false");
  return value->get<bool>();
}

std::optional<double> Fields::number(const char* name) const {
  const Json* value = find(name);
  if (!value) return std::nullopt;
  if (!value->is_number()) refuse(name, "a number");
  return value->get<double>();
}

std::optional<std::uint64_t> Fields::integer(const char* name, std::uint64_t min, std::uint64_t max) const {
  return has(name) ? std::optional(required_integer(name, min, max)) : std::nullopt;
}

std::uint64_t Fields::required_integer(const char* name, std::uint64_t min, std::uint64_t max) const {
  const Json* value = find(name);
  const bool whole = value && (value->is_number_unsigned() || (value->is_number_integer() && *value >= 0));
  if (!whole || value->get<std::uint64_t>() < min || value->get<std::uint64_t>() > max) {
    refuse(name, fmt::format("a whole number from {} {}", min,
                             max == UINT64_MAX ? "up" : fmt::format("to {}", max)));
  }
  return value->get<std::uint64_t>();
}

const Json& Fields::list(const char* name) const {
  static const Json kEmpty = Json::array();
  const Json* value = find(name);
  if (value && !value->is_array()) refuse(name, "a list");
  return value ? *value : kEmpty;
}

void Fields::check_format(int newest) const {
  const auto format = integer("format", 1);
  if (!format) throw InputError(fmt::format("this is not {}: it has no field 'format'", what_));
  if (*format > static_cast<std::uint64_t>(newest)) {
    throw InputError(fmt::format("this is {} of format {}, and this version of Ringside reads only format {}",
                                 what_, *format, newest));
  }
}

void Fields::refuse(const char* name, std::string_view expected) {
  throw InputError(fmt::format("the field '{}' must be {}", name, expected));
}

}  // namespace ringside
