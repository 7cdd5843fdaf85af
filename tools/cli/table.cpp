#include "tools/cli/table.hpp"

#include <algorithm>

#include "tools/cli/colour.hpp"

namespace ringside::cli {

Table::Table(std::vector<Column> columns) : columns_(std::move(columns)) {
  if (std::ranges::all_of(columns_, &std::string::empty, &Column::heading)) return;
  std::vector<std::string>& headings = rows_.emplace_back();
  for (const Column& column : columns_) headings.push_back(paint(column.heading, Style::bold));
}

void Table::add_row(std::vector<std::string> cells) {
  cells.resize(columns_.size());
  rows_.push_back(std::move(cells));
}

std::string Table::text() const {
  std::vector<std::size_t> widths(columns_.size());
  for (const auto& row : rows_) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], display_width(row[column]));
    }
  }
  std::string text;
  for (const auto& row : rows_) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      const std::string padding(widths[column] - display_width(row[column]), ' ');
      text += columns_[column].align == Align::left ? row[column] + padding : padding + row[column];
      text += "  ";
    }
    while (text.ends_with(' ')) text.pop_back();
    text += '\n';
  }
  return text;
}

std::string columns_text(const std::vector<std::string>& words) {
  std::size_t widest = 0;
  for (const std::string& word : words) widest = std::max(widest, display_width(word));
  const std::size_t columns = std::max<std::size_t>(1, kPageWidth / (widest + 2));
  Table table{std::vector<Column>(columns)};
  for (std::size_t first = 0; first < words.size(); first += columns) {
    table.add_row({words.begin() + first, words.begin() + std::min(first + columns, words.size())});
  }
  return table.text();
}

}  // namespace ringside::cli
