#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace ringside::io {

/// How a file stores its characters. Units of one byte are UTF-8 or Windows-1252.
struct Encoding {
  std::size_t unit_bytes = 1;
  bool big_endian = false;

  /// The first unit of `bytes`, which must hold one.
  char32_t unit(std::string_view bytes) const;
};

inline constexpr std::size_t kSignatureBytes = 4;

/// Judges a file by its first `kSignatureBytes`. Nothing if it is of a kind that is not text.
std::optional<Encoding> detect_encoding(std::string_view start);

/// Valid UTF-8, whatever the bytes are.
std::string to_utf8(std::string bytes, Encoding encoding = {});

/// A user's text, such as a path, fit for a terminal: valid UTF-8, with '?' for each control character.
std::string printable(std::string_view text);

}  // namespace ringside::io
