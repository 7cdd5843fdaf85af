#include <fmt/core.h>

#include "tools/io/escape.hpp"
#include "tools/io/html_report.hpp"
#include "tools/openings/layouts.hpp"
#include "tools/openings/maps.hpp"
#include "tools/openings/sections.hpp"
#include "tools/review/board_svg.hpp"

namespace ringside::theory {
namespace {

constexpr std::string_view kStyle =
    ".boards { grid-template-columns: repeat(auto-fill, minmax(11rem, 1fr)); margin-top: 1rem; }";

std::string section_html(const Section& section) {
  std::string html = fmt::format("<h2>{}</h2>\n", io::escape_html(section.title));
  for (const std::string& paragraph : section.paragraphs)
    html += fmt::format("<p>{}</p>\n", io::escape_html(paragraph));
  if (!section.rows.empty()) html += io::html_table(section.headings, section.rows);
  if (section.boards.empty()) return html;
  html += "<div class=\"cards boards\">\n";
  for (const Illustration& board : section.boards) {
    html += fmt::format("<figure class=\"card\"><figcaption>{}</figcaption>{}</figure>\n",
                        io::escape_html(board.caption), board_svg(board.game));
  }
  return html + "</div>\n";
}

std::string maps_html(const Query& query) {
  const auto table = [&](int rows) -> const OpeningTable& {
    return rows == query.variant.setup_rows ? table_of(query) : built_in_table(rows);
  };
  return "<h2>Where each ring does well on two rows</h2>\n" + ring_maps_html(table(2)) +
         "<h2>Where each ring does well on the home row</h2>\n" + ring_maps_html(table(1)) +
         "<h2>The 90 × 90 home-row pairs</h2>\n" + heat_map_html(table(1));
}

}  // namespace

std::string answer_html(const io::Json& answer, std::string_view game, const Query& query) {
  const bool has_setups = game == Gyges::kName;
  std::string body;
  for (const Section& section : sections_of(answer)) body += section_html(section);
  if (has_setups) body += maps_html(query);
  return io::html_report(has_setups ? "Gygès set-ups" : "Rushi first moves", body,
                         fmt::format("{}{}{}", board_svg_style(), maps_style(), kStyle));
}

}  // namespace ringside::theory
