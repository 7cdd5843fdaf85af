#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ringside::io {

/// A whole page that loads nothing else and runs no script, light or dark as the reader prefers. `title` is
/// text and is also the page's heading; `body` is HTML; `style` is more CSS.
///
/// The page defines the colours --page, --card, --text, --muted, --line, --accent, --good, --warn and --bad,
/// and the classes muted, good, warn, bad, number (aligned right), card, and cards (a grid of cards).
std::string html_report(std::string_view title, std::string_view body, std::string_view style = "");

/// A table of text, which is escaped here. Columns of numbers are aligned right.
std::string html_table(const std::vector<std::string>& headings,
                       const std::vector<std::vector<std::string>>& rows);

}  // namespace ringside::io
