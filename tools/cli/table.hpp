#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace ringside::cli {

enum class Align : std::uint8_t { left, right };

struct Column {
  std::string heading;
  Align align = Align::left;
};

/// Text in aligned columns. Cells may be painted, and a row may be short.
class Table {
 public:
  explicit Table(std::vector<Column> columns);

  void add_row(std::vector<std::string> cells);

  /// Whole lines. There is no heading line if every heading is empty.
  std::string text() const;

 private:
  std::vector<Column> columns_;
  std::vector<std::vector<std::string>> rows_;
};

/// Short words, such as moves, in as many columns as fit a terminal.
std::string columns_text(const std::vector<std::string>& words);

}  // namespace ringside::cli
