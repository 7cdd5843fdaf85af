#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ringside {

/// Digits, perhaps with a sign, points, commas and a percent sign.
bool is_number(std::string_view text);

/// Safe as the content of an element and inside a quoted attribute.
std::string escape_html(std::string_view text);

/// One whole line. Text that a spreadsheet would run as a formula gets an apostrophe first; numbers do not.
std::string csv_row(const std::vector<std::string>& cells);

/// One word of a POSIX shell command, quoted only if it needs to be.
std::string escape_shell(std::string_view text);

}  // namespace ringside
