#include "tools/support/escape.hpp"

#include <algorithm>
#include <cctype>

#include "engine/text.hpp"

namespace ringside {
namespace {

bool looks_like_formula(std::string_view text) {
  if (text.starts_with('\t') || text.starts_with('\r')) return true;
  text = trim(text);
  if (text.starts_with('=') || text.starts_with('@')) return true;
  const bool has_sign = text.starts_with('+') || text.starts_with('-');
  return has_sign && !is_number(text);
}

std::string escape_csv(std::string_view text) {
  std::string cell = (looks_like_formula(text) ? "'" : "") + std::string(text);
  if (cell.find_first_of(",;\"\t\r\n") == std::string::npos) return cell;
  return '"' + replace_all(cell, "\"", "\"\"") + '"';
}

}  // namespace

bool is_number(std::string_view text) {
  if (text.starts_with('+') || text.starts_with('-')) text.remove_prefix(1);
  if (text.ends_with('%')) text.remove_suffix(1);
  return text.find_first_of("0123456789") != std::string_view::npos &&
         text.find_first_not_of("0123456789.,") == std::string_view::npos;
}

std::string escape_html(std::string_view text) {
  std::string escaped = replace_all(std::string(text), "&", "&amp;");
  escaped = replace_all(replace_all(escaped, "<", "&lt;"), ">", "&gt;");
  return replace_all(replace_all(escaped, "\"", "&quot;"), "'", "&#39;");
}

std::string csv_row(const std::vector<std::string>& cells) {
  std::vector<std::string> escaped(cells.size());
  std::ranges::transform(cells, escaped.begin(), escape_csv);
  return join(escaped, ",") + '\n';
}

std::string escape_shell(std::string_view text) {
  const auto is_plain = [](unsigned char symbol) {
    return (symbol < 0x80 && std::isalnum(symbol)) ||
           std::string_view("_-+.,/:=@%").find(static_cast<char>(symbol)) != std::string_view::npos;
  };
  if (!text.empty() && std::ranges::all_of(text, is_plain)) return std::string(text);
  return '\'' + replace_all(std::string(text), "'", "'\\''") + '\'';
}

}  // namespace ringside
