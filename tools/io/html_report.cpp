#include "tools/io/html_report.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "tools/io/escape.hpp"

namespace ringside::io {
namespace {

constexpr std::string_view kStyle = R"css(
:root { color-scheme: light dark; --page: #f7f4ee; --card: #fffdf9; --text: #26221c; --muted: #6b6355;
  --line: #ddd5c6; --accent: #1f5fa8; --good: #1d7340; --warn: #94600a; --bad: #b3261e; }
@media (prefers-color-scheme: dark) {
  :root { --page: #181715; --card: #232220; --text: #ece7dd; --muted: #a8a092; --line: #3d3a35;
    --accent: #82b4f0; --good: #72cf96; --warn: #e8b558; --bad: #f28b82; }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--text); font: 16px/1.5 system-ui, sans-serif; }
main { max-width: 64rem; margin: 0 auto; padding: 1.5rem 1rem 3rem; }
h1, h2, h3 { line-height: 1.25; overflow-wrap: anywhere; }
h2 { margin-top: 2rem; }
a { color: var(--accent); }
code { font-family: ui-monospace, monospace; font-size: 0.92em; }
svg { max-width: 100%; height: auto; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 0.35rem 0.75rem; border-bottom: 1px solid var(--line); text-align: left; }
th { color: var(--muted); font-weight: 600; }
.scroll { overflow-x: auto; }
.number { text-align: right; white-space: nowrap; }
.muted { color: var(--muted); }
.good { color: var(--good); }
.warn { color: var(--warn); }
.bad { color: var(--bad); }
.cards { display: grid; gap: 1rem; grid-template-columns: repeat(auto-fill, minmax(14rem, 1fr)); }
.card { margin: 0; padding: 1rem; background: var(--card); border: 1px solid var(--line);
  border-radius: 0.5rem; break-inside: avoid; }
)css";

using Row = std::vector<std::string>;

std::string html_row(const Row& cells, std::string_view tag, const std::vector<bool>& numeric) {
  std::string html = "<tr>";
  for (std::size_t column = 0; column < cells.size(); ++column) {
    const bool right = column < numeric.size() && numeric[column];
    html +=
        fmt::format("<{0}{1}>{2}</{0}>", tag, right ? R"( class="number")" : "", escape_html(cells[column]));
  }
  return html + "</tr>\n";
}

}  // namespace

std::string html_report(std::string_view title, std::string_view body, std::string_view style) {
  return fmt::format(R"html(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>{0}</title>
<style>{1}{2}</style>
</head>
<body>
<main>
<h1>{0}</h1>
{3}
</main>
</body>
</html>
)html",
                     escape_html(title), kStyle, style, body);
}

std::string html_table(const Row& headings, const std::vector<Row>& rows) {
  std::vector<bool> numeric;
  for (std::size_t column = 0; column < headings.size(); ++column) {
    const auto numbers = std::ranges::count_if(
        rows, [&](const Row& row) { return column < row.size() && is_number(row[column]); });
    numeric.push_back(2 * static_cast<std::size_t>(numbers) > rows.size());
  }
  std::string body;
  for (const Row& row : rows) body += html_row(row, "td", numeric);
  return fmt::format("<div class=\"scroll\"><table>\n<thead>{}</thead>\n<tbody>\n{}</tbody></table></div>\n",
                     html_row(headings, "th", numeric), body);
}

}  // namespace ringside::io
