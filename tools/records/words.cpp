#include <algorithm>
#include <array>

#include "engine/text.hpp"
#include "tools/records/move_list.hpp"

namespace ringside::move_list {
namespace {

constexpr std::string_view kDigits = "0123456789";
constexpr std::size_t kMaxNumberDigits = 4;

/// What stands between the squares of a move, each before any that it begins with.
constexpr std::array<std::string_view, 11> kLinks = {"->", "=>", "-", "x", "X", "×", "→", "=", ">", "|", "/"};

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
/// Full-width digits count, so that a move typed with them is refused and not taken for a word.
bool has_digit(std::string_view word) {
  const auto in_word = [&](std::string_view digit) { return word.find(digit) != std::string_view::npos; };
  return std::ranges::any_of(word, is_digit) ||
         std::ranges::any_of(std::array{"１", "２", "３", "４", "５", "６"}, in_word);
}

bool starts_with_square(std::string_view word) { return is_square(word.substr(0, 2)); }

bool consists_of(std::string_view word, std::string_view characters) {
  return !word.empty() && word.find_first_not_of(characters) == std::string_view::npos;
}

std::string_view leading_link(std::string_view word) {
  const auto link = std::ranges::find_if(kLinks, [&](std::string_view one) { return word.starts_with(one); });
  return link == kLinks.end() ? std::string_view() : *link;
}

std::string_view trailing_link(std::string_view word) {
  const auto link = std::ranges::find_if(kLinks, [&](std::string_view one) { return word.ends_with(one); });
  return link == kLinks.end() ? std::string_view() : *link;
}

/// "2024-03-12" or "12.3.2024": no move has a group of just four digits.
bool is_date(std::string_view word) {
  const std::vector<std::string> groups = split(word, "./-");
  return consists_of(word, "0123456789./-") && groups.size() == 3 &&
         (groups.front().size() == 4 || groups.back().size() == 4);
}

bool starts_with_move(std::string_view word) {
  if (take_prefix(word, "swap")) return has_digit(word);
  if (word.size() < 3) return false;
  if (is_digit(word[0]) && word.substr(1, 2).find('|') != std::string_view::npos) return true;
  const bool numeric = is_numeric_square(word.substr(0, 2));
  if (!numeric && !(word[0] >= 'a' && word[0] <= 'f' && is_digit(word[1]))) return false;
  word.remove_prefix(2);
  if (!take_prefix(word, " ") && !take_prefix(word, leading_link(word))) return false;
  take_prefix(word, "(");
  return numeric ? is_numeric_square(word.substr(0, 2)) || word == "n" || word == "s"
                 : starts_with_square(word) || word.starts_with("goal");
}

/// Whether `left`, `link` and `right`, which were typed apart, are one move.
bool belong_together(std::string_view left, std::string_view link, std::string_view right) {
  if (right.empty() || is_move_number(left) || is_move_number(right)) return false;
  if (link == "|") {  // Helios's notation, unless these are cells of a table
    const std::string_view square = right.substr(0, right.find('|'));
    return consists_of(left, "0123456789|") && consists_of(square, kDigits) && square.size() <= 2;
  }
  if (left.size() == 1) return is_digit(left[0]) && (right == "0" || right == "1");  // a result
  const auto is_whole = [](std::string_view part) { return part.size() >= 5 && part.back() != ')'; };
  if (link == "-" && is_whole(left) && is_whole(right) && right.front() != '(') return false;
  const std::string lower = lower_case(right);
  const bool is_place = starts_with_square(right) || is_digit(right[0]) || right[0] == '(' ||
                        lower == "goal" || lower == "n" || lower == "s";
  return is_place && (has_digit(left) || lower_case(left) == "swap");
}

/// Takes a number such as "12." or "12..." or "12)" off the front.
void add_word(std::vector<std::string>& words, std::string_view word) {
  if (word == "1:0" || word == "0:1") word = word == "1:0" ? "1-0" : "0-1";
  const std::size_t digits = word.find_first_not_of(kDigits);
  if (digits >= 1 && digits <= kMaxNumberDigits && consists_of(word.substr(digits, 1), ".):") &&
      !is_date(word)) {
    words.push_back(std::string(word.substr(0, digits)) + ".");
    word.remove_prefix(digits + 1);
  }
  constexpr std::string_view kMarks = ".:!?+#*'`_";
  word.remove_prefix(std::min(word.find_first_not_of(kMarks), word.size()));
  word = word.substr(0, word.find_last_not_of(kMarks) + 1);
  const bool is_glyph = word.starts_with('$') && is_bare_number(word.substr(1));
  if (!word.empty() && !is_glyph) words.emplace_back(word);
}

/// The words of a part of a line that has no comma.
std::vector<std::string> loose_words(std::string part) {
  part = replace_all(std::move(part), "…", "...");
  for (const std::string_view mark : {"“", "”", "‘", "’", "•"})
    part = replace_all(std::move(part), mark, " ");
  for (std::size_t at = 1; at < part.size(); ++at) {
    if (part[at] == ':' && is_letter(part[at - 1])) part[at] = ' ';  // "South:11-21"
  }
  std::vector<std::string> words;
  for (const std::string& word : split(part, " \"")) add_word(words, word);
  return words;
}

/// Adds to `move` the words from `at` that continue it, if any do, and returns their number.
std::size_t continue_move(std::string& move, const std::vector<std::string>& words, std::size_t at) {
  const std::string& word = words[at];
  if (is_move_number(word)) return 0;
  const std::string next = at + 1 < words.size() ? words[at + 1] : "";
  const std::string_view opening = leading_link(word);
  if (opening == word && belong_together(move, opening, next)) {
    move += word + next;
    return 2;
  }
  const std::string_view left = move;
  const std::string_view closing = trailing_link(move);
  if ((!opening.empty() && belong_together(move, opening, word.substr(opening.size()))) ||
      (!closing.empty() && belong_together(left.substr(0, left.size() - closing.size()), closing, word)) ||
      (left.ends_with("-)") && is_digit(word[0]))) {
    move += word;
    return 1;
  }
  if (is_square(move) && word == "to" && (starts_with_square(next) || lower_case(next) == "goal")) {
    move += "-" + next;
    return 2;
  }
  // "F1 E3", "d2 goal" and "swap c1".
  if ((is_square(move) && (starts_with_square(word) || lower_case(word) == "goal")) ||
      (lower_case(move) == "swap" && starts_with_square(word))) {
    move += " " + word;
    return 1;
  }
  return 0;
}

/// A bullet, or a rule of a table.
bool is_decoration(const std::string& word) { return consists_of(word, "-=>|:/") || word == "→"; }

}  // namespace

std::vector<std::string> words_of(std::string_view line) {
  std::vector<std::string> words;
  for (const std::string& part : split(line, ",")) {
    const std::vector<std::string> loose = loose_words(part);
    for (std::size_t at = 0; at < loose.size();) {
      const std::size_t used = at == 0 ? 0 : continue_move(words.back(), loose, at);
      if (used == 0) words.push_back(loose[at]);
      at += std::max<std::size_t>(used, 1);
    }
  }
  std::erase_if(words, is_decoration);
  return words;
}

bool is_move_number(std::string_view word) {
  return word.ends_with('.') && is_bare_number(word.substr(0, word.size() - 1));
}

bool is_bare_number(std::string_view word) {
  return word.size() <= kMaxNumberDigits && consists_of(word, kDigits);
}

bool is_numeric_square(std::string_view word) { return word.size() == 2 && consists_of(word, "123456"); }

bool is_square(std::string_view word) { return word.size() == 2 && is_letter(word[0]) && is_digit(word[1]); }

bool holds_move(std::string_view word) {
  const std::string lower = lower_case(word);
  for (std::size_t at = 0; at < lower.size(); ++at) {
    const bool in_number = at > 0 && is_digit(lower[at - 1]);
    if (!in_number && starts_with_move(std::string_view(lower).substr(at))) return !is_date(word);
  }
  return false;
}

bool is_prose(std::string_view word) {
  const std::string lower = lower_case(word);
  if (lower == "pass" || lower == "swap") return false;
  if (!has_digit(word) || is_date(word)) return true;
  if (starts_with_move(lower) || lower.ends_with("goal")) return false;
  if (word.size() > 2 && is_letter(word.back()) && is_letter(word[word.size() - 2])) return true;  // "3rd"
  return std::search_n(word.begin(), word.end(), 3, 0, [](char c, int) { return is_letter(c); }) !=
         word.end();
}

bool looks_like_move(std::string_view word) {
  return !is_prose(word) && !is_move_number(word) && !is_bare_number(word) && !is_square(word);
}

}  // namespace ringside::move_list
