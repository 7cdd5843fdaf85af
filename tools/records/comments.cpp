#include <fmt/core.h>

#include <algorithm>

#include "engine/error.hpp"
#include "engine/text.hpp"
#include "tools/records/move_list.hpp"

namespace ringside::move_list {
namespace {

/// The drop square of `f6-e6(a2)`, or the squares passed over in `24-(14-15-)25`.
bool is_part_of_move(std::string_view before, std::string_view inside) {
  if (before.empty() || before.back() == '\n') return false;
  if (is_square(inside)) return true;
  const bool squares_only = inside.find_first_not_of("abcdefABCDEF123456-x ") == std::string_view::npos;
  return squares_only && (inside.ends_with('-') || inside.starts_with('-') || before.ends_with('-'));
}

/// The length of the `[South "NAME"]` that `text` begins with, or 0.
std::size_t tag_length(std::string_view text) {
  constexpr std::size_t kLongestTag = 1000;
  if (text[0] != '[') return 0;
  text = text.substr(0, kLongestTag);
  const std::size_t open = text.find_first_of("\"[]\n", 1);
  if (open == std::string_view::npos || text[open] != '"') return 0;
  const std::vector<std::string> key = split(text.substr(1, open - 1), " ");
  if (key.size() != 1 || !is_prose(key[0])) return 0;
  for (std::size_t at = open; (at = text.find_first_of("\"\n", at + 1)) < text.size() && text[at] == '"';) {
    const std::size_t close = text.find_first_not_of(' ', at + 1);
    if (close < text.size() && text[close] == ']') return close + 1;
  }
  return 0;
}

/// Moves, perhaps after a number and a name.
bool is_cell_of_moves(const std::string& cell) {
  const std::vector<std::string> words = words_of(cell.substr(cell.find(':') + 1));
  return std::ranges::any_of(words, looks_like_move) && std::ranges::none_of(words, is_prose);
}

class CommentRemover {
 public:
  CommentRemover(std::string_view text, std::vector<Tag>& tags, std::vector<Comment>& comments)
      : rest_(text), tags_(tags), comments_(comments) {}

  std::string remove() {
    while (!rest_.empty()) {
      if (const std::size_t length = tag_length(rest_)) {
        add_tag(take(length));
      } else if (opens_brackets(0)) {
        add_brackets(take(bracketed_length()));
      } else if (starts_line_comment()) {
        take(rest_.find_first_not_of("#/"));
        add_comment(take(rest_.find('\n')));
      } else if (rest_[0] == ';') {
        add_semicolon();
      } else {
        kept_ += take(1);
      }
    }
    return kept_;
  }

 private:
  std::string_view take(std::size_t length) {
    const std::string_view taken = rest_.substr(0, length);
    rest_.remove_prefix(taken.size());
    if (const auto ends = std::ranges::count(taken, '\n')) {
      line_ += ends;
      line_start_ = kept_.size();
      in_cells_ = in_name_ = false;
    }
    in_name_ = in_name_ || (taken == ":" && kept_.size() - line_start_ <= kLongestKey);
    return taken;
  }

  /// A sad face opens nothing.
  bool opens_brackets(std::size_t at) const {
    if (rest_[at] != '(') return rest_[at] == '[' || rest_[at] == '{';
    const std::string_view before = at == 0 ? kept_ : rest_.substr(0, at);
    return !before.ends_with(" :") && !before.ends_with(":-");
  }

  /// Only braces count within braces, and a move number such as "3)" closes nothing on a later line.
  std::size_t bracketed_length() const {
    const char open = rest_[0];
    const char close = ")]}"[std::string_view("([{").find(open)];
    int depth = 0, braces = 0;
    bool only_digits = false;  // since the start of a line
    for (std::size_t at = 0; at < rest_.size(); ++at) {
      const char c = rest_[at];
      if (open != '{') braces = std::max(0, braces + (c == '{') - (c == '}'));
      if (braces == 0 && c == open && opens_brackets(at)) ++depth;
      const bool numbers = c == ')' && only_digits && is_bare_number(rest_.substr(at - 1, 1));
      if (braces == 0 && c == close && !numbers && --depth == 0) return at + 1;
      only_digits = c == '\n' || (only_digits && (c == ' ' || (c >= '0' && c <= '9')));
    }
    throw InputError(
        fmt::format("line {}: the comment that begins with '{}' has no '{}'", line_, open, close));
  }

  void add_tag(std::string_view tag) {
    const std::size_t open = tag.find('"');
    const std::string value(tag.substr(open + 1, tag.rfind('"') - open - 1));
    tags_.push_back({std::string(trim(tag.substr(1, open - 1))), replace_all(value, "\\\"", "\""), line_});
    kept_ += ' ';
  }

  /// It has been taken, and began so many lines ago.
  void add_comment(std::string_view text, std::size_t lines = 0, bool in_parentheses = false) {
    if (trim(text).empty()) return;
    comments_.push_back({std::string(trim(text)), line_ - lines, 0, in_parentheses, kept_.size()});
  }

  void add_brackets(std::string_view brackets) {
    const std::string_view inside = trim(brackets.substr(1, brackets.size() - 2));
    kept_.resize(kept_.find_last_not_of(' ') + 1);
    if (brackets.front() == '(' && is_part_of_move(kept_, inside)) {
      kept_ += "(" + join(split(inside, " "), "") + ")";
    } else if (brackets.front() == '[' && (inside.starts_with('"') || inside.starts_with('\''))) {
      kept_ += ' ';  // the moves of a game file, copied out of it
      kept_ += brackets.substr(1, brackets.size() - 2);
    } else {
      add_comment(inside, std::ranges::count(brackets, '\n'), brackets.front() == '(');
      kept_ += ' ';
      kept_.append(std::ranges::count(brackets, '\n'), '\n');
    }
    line_start_ = std::min(line_start_, kept_.size());
  }

  /// Neither the mark in "11-21# 66-55" nor the sign in "South: Team #1" does.
  bool starts_line_comment() const {
    if (rest_[0] != '#') return rest_.starts_with("//");
    const bool ends_word = rest_.size() == 1 || rest_[1] == ' ' || rest_[1] == '\n';
    if (ends_word) return kept_.empty() || kept_.back() == ' ' || kept_.back() == '\n';
    if (!in_name_) return !kept_.ends_with(',');  // a spreadsheet's #N/A is a cell
    const std::string_view line = std::string_view(kept_).substr(line_start_);
    return line.size() > kLongestTagLine || std::ranges::any_of(words_of(line), holds_move);
  }

  /// It parts cells if moves follow it, and otherwise begins a comment.
  void add_semicolon() {
    take(1);
    if (!in_cells_) {
      const std::string_view ahead = rest_.substr(0, rest_.find_first_of("#{([\n"));
      in_cells_ = std::ranges::any_of(split(ahead, ";"), is_cell_of_moves);
      if (is_bare_number(trim(std::string_view(kept_).substr(line_start_)))) in_cells_ = true;
    }
    const std::vector<std::string> words = words_of(rest_.substr(0, rest_.find_first_of(";#{([\n")));
    if (in_cells_ || std::ranges::none_of(words, is_prose)) {
      in_cells_ = true;
      kept_ += ',';
      return;
    }
    if (looks_like_move(words[0])) kept_ += ';' + words[0];
    add_comment(take(rest_.find('\n')));
  }

  static constexpr std::size_t kLongestKey = 10;
  static constexpr std::size_t kLongestTagLine = 80;

  std::string_view rest_;
  std::vector<Tag>& tags_;
  std::vector<Comment>& comments_;
  std::string kept_;
  std::size_t line_ = 1;
  std::size_t line_start_ = 0;  ///< in `kept_`
  bool in_cells_ = false;
  bool in_name_ = false;  ///< after "South:"
};

}  // namespace

std::string without_comments(std::string_view text, std::vector<Tag>& tags, std::vector<Comment>& comments) {
  return CommentRemover(text, tags, comments).remove();
}

}  // namespace ringside::move_list
