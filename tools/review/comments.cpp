#include "tools/review/comments.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "engine/error.hpp"
#include "engine/text.hpp"
#include "tools/review/words.hpp"

namespace ringside::move_list {
namespace {

/// From the opening bracket at `start` to the one that closes it.
std::string_view bracketed(std::string_view text, std::size_t start) {
  const char open = text[start];
  const char close = ")]}"[std::string_view("([{").find(open)];
  int depth = 0;
  for (std::size_t at = start; at < text.size(); ++at) {
    if (text[at] == open) ++depth;
    if (text[at] == close && --depth == 0) return text.substr(start, at + 1 - start);
  }
  const auto line = 1 + std::ranges::count(text.substr(0, start), '\n');
  throw InputError(fmt::format("line {}: the comment that begins with '{}' has no '{}'", line, open, close));
}

/// The drop square of `f6-e6(a2)`, or the squares passed over in `24-(14-15-)25`.
bool is_part_of_move(std::string_view before, std::string_view inside) {
  if (before.empty() || before.back() == '\n') return false;
  if (is_square(inside)) return true;
  const bool squares_only = inside.find_first_not_of("abcdefABCDEF123456- ") == std::string_view::npos;
  return squares_only && (inside.ends_with('-') || inside.starts_with('-') || before.ends_with('-'));
}

/// `South "NAME"` as `South: NAME`.
std::optional<std::string> tag_of(std::string_view inside) {
  const std::size_t gap = inside.find(' ');
  if (gap == std::string_view::npos || inside.find('\n') != std::string_view::npos) return std::nullopt;
  const std::string_view value = trim(inside.substr(gap));
  if (value.size() < 2 || value.front() != '"' || value.back() != '"') return std::nullopt;
  return fmt::format("{}: {}", inside.substr(0, gap), value.substr(1, value.size() - 2));
}

/// Adds to `kept` what the brackets stand for.
void add_brackets(std::string& kept, std::string_view brackets) {
  const std::string_view inside = trim(brackets.substr(1, brackets.size() - 2));
  const std::size_t end = kept.find_last_not_of(' ') + 1;
  const std::string_view before = std::string_view(kept).substr(0, end);
  if (brackets.front() == '(' && is_part_of_move(before, inside)) {
    kept.resize(end);
    kept += "(" + join(split(inside, " "), "") + ")";
    return;
  }
  if (brackets.front() == '[' && inside.starts_with('"')) {  // the moves of a game file, copied out of it
    kept += brackets.substr(1, brackets.size() - 2);
    return;
  }
  const auto tag = brackets.front() == '[' ? tag_of(inside) : std::nullopt;
  if (tag && (before.empty() || before.back() == '\n')) {
    kept += *tag + " ";
    return;
  }
  kept.resize(end);
  kept += ' ';
  kept.append(std::ranges::count(brackets, '\n'), '\n');
}

bool starts_line_comment(std::string_view rest) {
  if (rest.starts_with('#') || rest.starts_with("//")) return true;
  if (!rest.starts_with(';')) return false;
  const std::string_view cell = rest.substr(1, rest.find_first_of(";#{([\n", 1) - 1);
  return std::ranges::any_of(words_of(cell), is_prose);
}

}  // namespace

std::string without_comments(std::string_view text) {
  std::string kept;
  for (std::size_t at = 0; at < text.size();) {
    if (text[at] == '(' || text[at] == '[' || text[at] == '{') {
      const std::string_view brackets = bracketed(text, at);
      add_brackets(kept, brackets);
      at += brackets.size();
    } else if (starts_line_comment(text.substr(at))) {
      at = text.find('\n', at);
    } else {
      kept += text[at] == ';' ? ',' : text[at];
      ++at;
    }
  }
  return kept;
}

}  // namespace ringside::move_list
