#include "tools/io/encoding.hpp"

#include <algorithm>
#include <array>

#include "engine/text.hpp"

namespace ringside::io {
namespace {

using namespace std::string_view_literals;

constexpr char32_t kReplacement = 0xFFFD;
constexpr char32_t kLastCodePoint = 0x10FFFF;

/// Bytes 0x80 to 0x9F of Windows-1252. Every other byte is its own code point.
constexpr std::u32string_view kWindowsExtras = U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
static_assert(kWindowsExtras.size() == 32);

/// Files that people mistake for text: zeros, zip (as from a word processor), gzip, PDF, RTF, PNG, a program.
constexpr std::array kBinarySignatures = {"\0\0\0\0"sv, "PK\3\4"sv,  "\x1F\x8B"sv, "%PDF"sv,
                                          "{\\rt"sv,    "\x89PNG"sv, "\177ELF"sv};

bool is_surrogate(char32_t code) { return code >= 0xD800 && code < 0xE000; }

void append_utf8(std::string& text, char32_t code) {
  if (is_surrogate(code) || code > kLastCodePoint) code = kReplacement;
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  const int followers = code < 0x800 ? 1 : (code < 0x10000 ? 2 : 3);
  text += static_cast<char>((0xFF80 >> followers) | (code >> (6 * followers)));
  for (int shift = 6 * (followers - 1); shift >= 0; shift -= 6) {
    text += static_cast<char>(0x80 | ((code >> shift) & 0x3F));
  }
}

}  // namespace

char32_t Encoding::unit(std::string_view bytes) const {
  char32_t value = 0;
  for (std::size_t index = 0; index < unit_bytes; ++index) {
    value = value << 8 | static_cast<unsigned char>(bytes[big_endian ? index : unit_bytes - 1 - index]);
  }
  return value;
}

std::optional<Encoding> detect_encoding(std::string_view start) {
  if (std::ranges::any_of(kBinarySignatures, [&](auto signature) { return start.starts_with(signature); })) {
    return std::nullopt;
  }
  // Wide text begins with a byte-order mark, or else with a character that leaves the high bytes zero.
  for (const Encoding wide : {Encoding{4, false}, Encoding{4, true}, Encoding{2, false}, Encoding{2, true}}) {
    if (start.size() < wide.unit_bytes) continue;
    const char32_t first = wide.unit(start);
    if (first == 0xFEFF || (first > 0 && first < 0x100)) return wide;
  }
  return Encoding{};
}

std::string to_utf8(std::string bytes, Encoding encoding) {
  if (encoding.unit_bytes == 1 && is_utf8(bytes)) return bytes;
  std::string text;
  for (std::string_view left = bytes; left.size() >= encoding.unit_bytes;) {
    char32_t code = encoding.unit(left);
    left.remove_prefix(encoding.unit_bytes);
    if (encoding.unit_bytes == 1 && code >= 0x80 && code < 0xA0) code = kWindowsExtras[code - 0x80];
    if ((code & ~0x3FF) == 0xD800 && left.size() >= encoding.unit_bytes &&
        (encoding.unit(left) & ~0x3FF) == 0xDC00) {
      code = 0x10000 + ((code & 0x3FF) << 10 | (encoding.unit(left) & 0x3FF));
      left.remove_prefix(encoding.unit_bytes);
    }
    append_utf8(text, code);
  }
  return text;
}

std::string printable(std::string_view text) {
  std::string shown;
  for (const char byte : to_utf8(std::string(text))) {
    const auto code = static_cast<unsigned char>(byte);
    const bool ends_high_control = shown.ends_with('\xC2') && code < 0xA0;
    if (ends_high_control) shown.pop_back();
    shown += ends_high_control || code < ' ' || code == 0x7F ? '?' : byte;
  }
  return shown;
}

}  // namespace ringside::io
