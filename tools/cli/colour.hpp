#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "engine/text.hpp"

namespace ringside::cli {

/// The columns that text for people keeps within.
inline constexpr std::size_t kPageWidth = 80;

enum class Style : std::uint8_t { plain, bold, dim, red, green, yellow, blue, magenta, cyan };

/// Whether standard output is a terminal that shows colour, and `NO_COLOR` is not set.
bool use_colour();

/// The text in that style if `use_colour()`, and otherwise as it is.
std::string paint(std::string_view text, Style style);

/// The columns that UTF-8 text takes on a terminal. Styles take none.
std::size_t display_width(std::string_view text);

}  // namespace ringside::cli
