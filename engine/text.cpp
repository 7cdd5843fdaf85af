#include "engine/text.hpp"

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/join.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <boost/locale/utf.hpp>

#include "engine/bits.hpp"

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
  namespace utf = boost::locale::utf;
  const char* end = text.data();
  const utf::code_point code = utf::utf_traits<char>::decode(end, text.data() + text.size());
  if (!utf::is_valid_codepoint(code)) return {};
  return {code, static_cast<std::size_t>(end - text.data())};
}

bool is_space(Character c) {
  return c.code == '\t' || c.code == 0xA0 || c.within(0x2000, 0x200A) || c.code == 0x202F || c.code == 0x3000;
}

bool is_dash(Character c) { return c.within(0x2010, 0x2015) || c.code == 0x2212; }

bool is_zero_width(Character c) {
  return c.code == 0xAD || c.within(0x200B, 0x200F) || c.code == 0x2060 || c.code == 0xFEFF;
}

/// Besides the control codes, these are the characters that break a line or change its direction.
bool is_unprintable(Character c) {
  return c.code == Character::kInvalid || c.code < 0x20 || c.within(0x7F, 0x9F) || c.within(0x2028, 0x202E) ||
         c.within(0x2066, 0x2069);
}

std::string escaped(std::string_view bytes) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  std::string text;
  for (const char byte : bytes) text += {'\\', 'x', kDigits[(byte >> 4) & 15], kDigits[byte & 15]};
  return text;
}

}  // namespace

std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const Character character = decode(text);
    shown += is_unprintable(character) ? "?" : text.substr(0, character.length);
    text.remove_prefix(character.length);
  }
  return shown;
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
  return boost::to_lower_copy(std::string(text), std::locale::classic());
}

std::string replace_all(std::string text, std::string_view old_part, std::string_view new_part) {
  boost::replace_all(text, old_part, new_part);
  return text;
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
  return boost::join(parts, separator);
}

std::string quote(std::string_view text) {
  std::string quoted = "'";
  for (std::size_t shown = 0; !text.empty() && shown < kMaxQuoted; ++shown) {
    const Character character = decode(text);
    const std::string_view bytes = text.substr(0, character.length);
    if (is_unprintable(character)) {
      quoted += escaped(bytes);
    } else {
      quoted += bytes;
    }
    text.remove_prefix(character.length);
  }
  return quoted + (text.empty() ? "'" : "...'");
}

// FNV-1a, then scrambled.
std::uint64_t hash_text(std::string_view text) {
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const char letter : text) hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001B3;
  return scramble(hash);
}

}  // namespace ringside
