#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tools/support/text.hpp"

namespace ringside {

// What a command has to tell people, apart from the form that it takes. Every text here may be painted, and
// is escaped when it is drawn.

using Cells = std::vector<std::string>;

/// Columns of numbers are aligned right. There may be no headings, and a row may be short.
struct TextTable {
  Cells headings;
  std::vector<Cells> rows;
};

/// A picture, which is left out of a form that it has no drawing for.
struct Figure {
  std::string caption;
  std::string text;                ///< whole lines for a terminal
  std::string html;                ///< trusted markup, usually SVG
  std::string_view css;            ///< what the markup needs; it may use the colours of `report.css`
  std::vector<std::string> notes;  ///< paragraphs under it in HTML
  std::string id;                  ///< for links to it
  Style style = Style::plain;      ///< of its frame
};

enum class FigureSize : std::uint8_t { small, medium, large, full };

/// Its parts are drawn in this order, and one that has nothing to draw is left out.
struct Section {
  std::string title;
  std::vector<std::string> paragraphs;
  TextTable table;
  std::vector<Figure> figures;
  FigureSize figure_size = FigureSize::medium;  ///< in HTML: at least 11, 17 or 24 rem, or the whole width
  bool in_text = true;
  bool in_html = true;
};

struct Report {
  std::string title;  ///< of the page
  std::vector<Section> sections;
};

std::string as_text(const TextTable& table);
std::string as_csv(const TextTable& table);
std::string as_text(const Report& report);

/// A whole page that loads nothing else and runs no script, light or dark as the reader prefers.
std::string as_html(const Report& report);

/// Whether a file that begins so was written by `as_html`.
bool begins_html_report(std::string_view head);

/// Short words, such as moves, in as many columns as fit a terminal.
std::string columns_text(const std::vector<std::string>& words);

/// The class that `report.css` has for a style.
std::string_view css_class(Style style);

/// Whether a column is aligned right.
bool holds_numbers(const TextTable& table, std::size_t column);

}  // namespace ringside
