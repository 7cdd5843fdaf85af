#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ringside {

/// A user's text, such as a name or a path, fit for any output: '?' stands for each control character, and
/// for each byte that is not UTF-8.
std::string printable(std::string_view text);

/// Turns what word processors put into UTF-8 text into what was meant: tabs and non-breaking spaces into
/// spaces, typographic dashes into '-', and zero-width marks into nothing.
std::string plain_text(std::string_view text);

std::string_view trim(std::string_view text);

/// Changes ASCII letters only.
std::string lower_case(std::string_view text);

std::string replace_all(std::string text, std::string_view old_part, std::string_view new_part);

/// Removes `prefix` from the front of `text` if it is there, and says whether it was.
bool take_prefix(std::string_view& text, std::string_view prefix);

/// The trimmed, non-empty parts of `text` between any of the `separators`.
std::vector<std::string> split(std::string_view text, std::string_view separators);

std::string join(const std::vector<std::string>& parts, std::string_view separator);

/// A user's text in single quotes, fit for a one-line message: shortened, valid UTF-8, and with control
/// characters escaped.
std::string quote(std::string_view text);

/// The same on every machine, which `std::hash` is not.
std::uint64_t hash_text(std::string_view text);

}  // namespace ringside
