#include <algorithm>
#include <sstream>
#include <utility>

#include "engine/text.hpp"
#include "tools/support/escape.hpp"
#include "tools/support/report.hpp"

namespace ringside {
namespace {

constexpr std::size_t kWidestNumber = 14;  // with its unit or its error

std::string aligned(const TextTable& table, bool numbers_right) {
  std::vector<Cells> rows = table.rows;
  if (!table.headings.empty()) {
    for (std::string& heading : *rows.insert(rows.begin(), table.headings))
      heading = paint(heading, Style::bold);
  }
  std::vector<std::size_t> widths;
  for (const Cells& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t at = 0; at < row.size(); ++at) widths[at] = std::max(widths[at], display_width(row[at]));
  }
  std::vector<bool> right(widths.size());
  for (std::size_t at = 0; at < right.size(); ++at) right[at] = numbers_right && holds_numbers(table, at);

  std::string text;
  for (const Cells& row : rows) {
    for (std::size_t at = 0; at < row.size(); ++at) {
      const std::string padding(widths[at] - display_width(row[at]), ' ');
      text += (right[at] ? padding + row[at] : row[at] + padding) + "  ";
    }
    while (text.ends_with(' ')) text.pop_back();
    text += '\n';
  }
  return text;
}

/// Puts as many side by side as fit.
void add_figures(const std::vector<Figure>& figures, std::vector<std::string>& blocks) {
  TextTable shelf;
  std::size_t used = 0;
  for (const Figure& figure : figures) {
    if (figure.text.empty()) continue;
    Cells lines;
    std::size_t width = display_width(figure.caption);
    std::istringstream drawing(figure.text);
    for (std::string line; std::getline(drawing, line); lines.push_back(line)) {
      width = std::max(width, display_width(line));
    }
    if (used > 0 && used + width > kPageWidth) {
      blocks.push_back(aligned(std::exchange(shelf, {}), false));
      used = 0;
    }
    used += width + 2;
    shelf.rows.resize(std::max(shelf.rows.size(), lines.size()));
    for (std::size_t at = 0; at < lines.size(); ++at) {
      shelf.rows[at].resize(shelf.headings.size());
      shelf.rows[at].push_back(lines[at]);
    }
    shelf.headings.push_back(figure.caption);
  }
  if (used > 0) blocks.push_back(aligned(shelf, false));
}

}  // namespace

bool holds_numbers(const TextTable& table, std::size_t column) {
  std::size_t numbers = 0;
  std::size_t words = 0;
  for (const Cells& row : table.rows) {
    const std::string cell = column < row.size() ? unpainted(row[column]) : "";
    if (cell.empty() || cell == "-") continue;
    ++(cell.size() <= kWidestNumber && is_number(cell.substr(0, cell.find(' '))) ? numbers : words);
  }
  return table.headings.empty() ? words == 0 : numbers > words;
}

std::string as_text(const TextTable& table) { return aligned(table, true); }

std::string as_csv(const TextTable& table) {
  std::string csv = csv_row(table.headings);
  for (const Cells& row : table.rows) csv += csv_row(row);
  return csv;
}

std::string as_text(const Report& report) {
  std::vector<std::string> sections;
  for (const Section& section : report.sections) {
    if (!section.in_text) continue;
    std::vector<std::string> blocks;
    for (const std::string& paragraph : section.paragraphs) blocks.push_back(wrap(paragraph));
    if (!section.table.rows.empty()) blocks.push_back(as_text(section.table));
    add_figures(section.figures, blocks);
    const std::string title = section.title.empty() ? "" : paint(section.title, Style::bold) + '\n';
    if (!blocks.empty()) sections.push_back(title + join(blocks, "\n"));
  }
  return join(sections, "\n");
}

std::string columns_text(const std::vector<std::string>& words) {
  std::size_t widest = 0;
  for (const std::string& word : words) widest = std::max(widest, display_width(word));
  const std::size_t columns = std::max<std::size_t>(1, kPageWidth / (widest + 2));
  TextTable table;
  for (std::size_t first = 0; first < words.size(); first += columns) {
    table.rows.emplace_back(words.begin() + first, words.begin() + std::min(first + columns, words.size()));
  }
  return aligned(table, false);
}

}  // namespace ringside
