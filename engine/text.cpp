#include "engine/text.hpp"

#include <algorithm>
#include <array>

namespace ringside {
namespace {

constexpr std::string_view kBlanks = " \t\r\n\f\v";
constexpr std::size_t kMaxQuoted = 64;  // characters: room for any position

/// The first character of some text. Its length is 1 and it has no code if the bytes are not UTF-8.
struct Character {
  static constexpr char32_t kInvalid = 0xFFFFFFFF;

  char32_t code = kInvalid;
  std::size_t length = 1;

  bool within(char32_t first, char32_t last) const { return first <= code && code <= last; }
};

Character decode(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return {lead, 1};
  const std::size_t length = 2 + (lead >= 0xE0) + (lead >= 0xF0);
  if (lead < 0xC0 || lead > 0xF4 || text.size() < length) return {};
  char32_t code = lead & (0x7F >> length);
  for (std::size_t i = 1; i < length; ++i) {
    if ((text[i] & 0xC0) != 0x80) return {};
    code = code << 6 | (text[i] & 0x3F);
  }
  constexpr std::array<char32_t, 3> kSmallest = {0x80, 0x800, 0x10000};
  const Character character{code, length};
  if (!character.within(kSmallest[length - 2], 0x10FFFF) || character.within(0xD800, 0xDFFF)) return {};
  return character;
}

bool is_space(Character c) {
  return c.code == '\t' || c.code == 0xA0 || c.within(0x2000, 0x200A) || c.code == 0x202F || c.code == 0x3000;
}

bool is_dash(Character c) { return c.within(0x2010, 0x2015) || c.code == 0x2212; }

bool is_zero_width(Character c) {
  return c.code == 0xAD || c.within(0x200B, 0x200F) || c.code == 0x2060 || c.code == 0xFEFF;
}

/// Besides the control codes, these are the characters that break a line or change its direction.
bool is_control(Character c) {
  return c.code < 0x20 || c.within(0x7F, 0x9F) || c.within(0x2028, 0x202E) || c.within(0x2066, 0x2069);
}

std::string escaped(std::string_view bytes) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  std::string text;
  for (const char byte : bytes) text += {'\\', 'x', kDigits[(byte >> 4) & 15], kDigits[byte & 15]};
  return text;
}

}  // namespace

bool is_utf8(std::string_view bytes) {
  while (!bytes.empty()) {
    const Character character = decode(bytes);
    if (character.code == Character::kInvalid) return false;
    bytes.remove_prefix(character.length);
  }
  return true;
}

std::string plain_text(std::string_view text) {
  std::string plain;
  plain.reserve(text.size());
  while (!text.empty()) {
    const Character character = decode(text);
    if (is_space(character)) {
      plain += ' ';
    } else if (is_dash(character)) {
      plain += '-';
    } else if (!is_zero_width(character)) {
      plain += text.substr(0, character.length);
    }
    text.remove_prefix(character.length);
  }
  return plain;
}

std::string_view trim(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(kBlanks), text.size()));
  return text.substr(0, text.find_last_not_of(kBlanks) + 1);
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if ('A' <= c && c <= 'Z') c += 'a' - 'A';
  }
  return lower;
}

bool take_prefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

std::vector<std::string> split(std::string_view text, std::string_view separators) {
  std::vector<std::string> parts;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of(separators), text.size());
    if (const auto part = trim(text.substr(0, end)); !part.empty()) parts.emplace_back(part);
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return parts;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) {
    if (&part != parts.data()) text += separator;
    text += part;
  }
  return text;
}

std::string quote(std::string_view text) {
  std::string quoted = "'";
  for (std::size_t shown = 0; !text.empty() && shown < kMaxQuoted; ++shown) {
    const Character character = decode(text);
    const std::string_view bytes = text.substr(0, character.length);
    if (character.code == Character::kInvalid || is_control(character)) {
      quoted += escaped(bytes);
    } else {
      quoted += bytes;
    }
    text.remove_prefix(character.length);
  }
  return quoted + (text.empty() ? "'" : "...'");
}

}  // namespace ringside
