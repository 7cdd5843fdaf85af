#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ringside {

/// The columns that text for people keeps within.
inline constexpr std::size_t kPageWidth = 80;

enum class Style : std::uint8_t { plain, bold, dim, red, green, yellow, blue, magenta, cyan };

/// The text between a terminal's codes for that style. Whatever writes it out keeps, translates or drops
/// the codes, so a user's text must be made `printable` first.
std::string paint(std::string_view text, Style style);
std::string unpainted(std::string_view text);

/// The columns that the text takes on a terminal.
std::size_t display_width(std::string_view text);

/// Whole lines that fit a terminal, each after `indent` spaces. The line ends of `text` stay.
std::string wrap(std::string_view text, std::size_t indent = 0);

/// "; did you mean 'PREFIXname'?" if one of `names` is close to `typed`, and otherwise nothing.
std::string suggestion(std::string_view typed, const std::vector<std::string>& names,
                       std::string_view prefix = "");

}  // namespace ringside
