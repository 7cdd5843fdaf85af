#include "tools/cli/colour.hpp"

#include <fmt/core.h>

#include <array>
#include <cstdlib>

#include "tools/cli/output.hpp"

namespace ringside::cli {

bool use_colour() {
  const char* refusal = std::getenv("NO_COLOR");
  return output_is_terminal() && (refusal == nullptr || *refusal == '\0');
}

std::string paint(std::string_view text, Style style) {
  constexpr std::array kCodes = {"0",  "1",  "2",  "31", "32",
                                 "33", "94", "35", "36"};  // in the order of `Style`
  if (style == Style::plain || text.empty() || !use_colour()) return std::string(text);
  return fmt::format("\x1B[{}m{}\x1B[0m", kCodes[static_cast<std::size_t>(style)], text);
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  bool in_style = false;
  for (const char byte : text) {
    in_style = in_style || byte == '\x1B';
    if (!in_style && (byte & 0xC0) != 0x80) ++width;
    in_style = in_style && byte != 'm';
  }
  return width;
}

}  // namespace ringside::cli
