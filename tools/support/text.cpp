#include "tools/support/text.hpp"

#include <fmt/core.h>
#include <algorithm>
#include <boost/locale/encoding_utf.hpp>
#include <clocale>
#include <cwchar>
#include <numeric>
#include <sstream>

#include "engine/text.hpp"

namespace ringside {
namespace {

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t at = 1; at < row.size(); ++at) {
      const std::size_t changed = diagonal + (letter == to[at - 1] ? 0 : 1);
      diagonal = row[at];
      row[at] = std::min({changed, row[at] + 1, row[at - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::string paint(std::string_view text, Style style) {
  constexpr std::array kCodes = {0, 1, 2, 31, 32, 33, 94, 35, 36};  // in the order of `Style`
  if (style == Style::plain || text.empty()) return std::string(text);
  return fmt::format("\x1B[{}m{}\x1B[0m", kCodes[static_cast<std::size_t>(style)], text);
}

std::string unpainted(std::string_view text) {
  std::string plain;
  bool in_code = false;
  for (const char byte : text) {
    in_code = in_code || byte == '\x1B';
    if (!in_code) plain += byte;
    in_code = in_code && byte != 'm';
  }
  return plain;
}

std::size_t display_width(std::string_view text) {
  static const auto utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  const auto before = uselocale(utf8);
  std::size_t width = 0;
  for (const wchar_t letter : boost::locale::conv::utf_to_utf<wchar_t>(unpainted(text))) {
    width += std::abs(wcwidth(letter));  // -1 is a character that the C library does not know
  }
  uselocale(before);
  return width;
}

std::string wrap(std::string_view text, std::size_t indent) {
  std::string wrapped;
  std::istringstream paragraphs{std::string(text)};
  for (std::string paragraph; std::getline(paragraphs, paragraph); wrapped += '\n') {
    if (paragraph.starts_with(' ')) {  // laid out by hand
      wrapped += paragraph;
      continue;
    }
    std::size_t column = 0;
    for (const std::string& word : split(paragraph, " ")) {
      if (column > 0 && column + 1 + display_width(word) > kPageWidth) {
        wrapped += '\n';
        column = 0;
      }
      const std::size_t gap = column == 0 ? indent : 1;
      wrapped += std::string(gap, ' ') + word;
      column += gap + display_width(word);
    }
  }
  return wrapped;
}

std::string suggestion(std::string_view typed, const std::vector<std::string>& names,
                       std::string_view prefix) {
  const std::string word = lower_case(typed);
  const auto distance = [&](const std::string& name) {
    return word.size() > 2 && name.starts_with(word) ? 1 : edit_distance(word, name);
  };
  const auto closest = std::ranges::min_element(names, {}, distance);
  const std::size_t tolerance = word.size() > 3 ? 2 : 1;
  if (closest == names.end() || distance(*closest) > tolerance) return "";
  return fmt::format("; did you mean '{}{}'?", prefix, *closest);
}

}  // namespace ringside
