#include <fmt/core.h>
#include <array>
#include <set>

#include "engine/text.hpp"
#include "tools/support/escape.hpp"
#include "tools/support/report.hpp"

namespace ringside {

namespace embedded {
std::string_view report_file(std::string_view path);
}

namespace {

constexpr std::string_view kHtmlHead = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
)";

std::string element(std::string_view tag, std::string_view text, std::string_view attributes = "") {
  std::string html = escape_html(text);
  for (auto style = Style::bold; style <= Style::cyan && html.find('\x1B') != std::string::npos;
       style = Style(static_cast<int>(style) + 1)) {
    const std::vector<std::string> codes = split(paint("|", style), "|");
    html = replace_all(html, codes.front(), fmt::format(R"(<span class="{}">)", css_class(style)));
    html = replace_all(html, codes.back(), "</span>");
  }
  return fmt::format("<{0}{1}>{2}</{0}>", tag, attributes, html);
}

std::string table_html(const TextTable& table) {
  std::vector<bool> right;
  const auto row_html = [&](const Cells& cells, std::string_view tag) {
    std::string html = "<tr>";
    for (std::size_t at = 0; at < cells.size(); ++at) {
      if (at == right.size()) right.push_back(holds_numbers(table, at));
      html += element(tag, cells[at], right[at] ? R"( class="number")" : "");
    }
    return html + "</tr>\n";
  };
  std::string html = table.headings.empty() ? "" : "<thead>" + row_html(table.headings, "th") + "</thead>\n";
  for (const Cells& row : table.rows) html += row_html(row, "td");
  return "<div class=\"scroll\"><table>\n" + html + "</table></div>\n";
}

std::string figure_html(const Figure& figure) {
  if (figure.html.empty()) return "";
  std::string notes;
  for (const std::string& note : figure.notes) notes += element("p", note);
  return fmt::format("<figure class=\"card frame-{}\"{}>{}{}{}</figure>\n", css_class(figure.style),
                     figure.id.empty() ? "" : " id=\"" + escape_html(figure.id) + '"',
                     element("figcaption", figure.caption), figure.html, notes);
}

std::string section_html(const Section& section) {
  constexpr std::array kWidths = {"11rem", "17rem", "24rem", "100%"};  // in the order of `FigureSize`
  std::string html, figures;
  for (const std::string& paragraph : section.paragraphs) html += element("p", paragraph) + '\n';
  if (!section.table.rows.empty()) html += table_html(section.table);
  for (const Figure& figure : section.figures) figures += figure_html(figure);
  if (!figures.empty()) {
    html += fmt::format("<div class=\"cards\" style=\"--width: {}\">\n{}</div>\n",
                        kWidths[static_cast<std::size_t>(section.figure_size)], figures);
  }
  return html.empty() || section.title.empty() ? html : element("h2", section.title) + '\n' + html;
}

}  // namespace

std::string_view css_class(Style style) {
  constexpr std::array kClasses = {"plain", "bold",   "muted",  "bad",   "good",
                                   "warn",  "accent", "accent", "accent"};
  return kClasses[static_cast<std::size_t>(style)];
}

std::string as_html(const Report& report) {
  std::string css(embedded::report_file("report.css"));
  std::set<std::string_view> added;
  std::string body;
  for (const Section& section : report.sections) {
    if (!section.in_html) continue;
    body += section_html(section);
    for (const Figure& figure : section.figures) {
      if (added.insert(figure.css).second) css += figure.css;
    }
  }
  return fmt::format("{}{}\n<style>{}</style>\n</head>\n<body>\n<main>\n{}\n{}</main>\n</body>\n</html>\n",
                     kHtmlHead, element("title", unpainted(report.title)), css, element("h1", report.title),
                     body);
}

bool begins_html_report(std::string_view head) { return head.starts_with(kHtmlHead); }

}  // namespace ringside
