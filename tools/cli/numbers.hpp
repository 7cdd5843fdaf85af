#pragma once

#include <cstdint>
#include <string_view>

namespace ringside::cli {

// Read a number that a user typed for `what`, such as "--depth". They throw an `InputError` that names it
// and its range.
std::int64_t parse_integer(std::string_view text, std::string_view what, std::int64_t min, std::int64_t max);
double parse_number(std::string_view text, std::string_view what, double min, double max);
std::uint64_t parse_seed(std::string_view text, std::string_view what);

}  // namespace ringside::cli
