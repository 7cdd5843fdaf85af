#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "engine/bits.hpp"

namespace ringside {

inline constexpr double kMaxSeconds = 1e7;

// Read a number that a user typed for `what`, such as "--depth". They throw an `InputError` that names it
// and its range.
std::int64_t parse_integer(std::string_view text, std::string_view what, std::int64_t min, std::int64_t max);
double parse_number(std::string_view text, std::string_view what, double min, double max);
std::uint64_t parse_seed(std::string_view text, std::string_view what);

/// "12 ms", "3.4 s", "5 min 06 s" or "7 h 08 min".
std::string duration_text(double seconds);

/// "1,234,567".
std::string count_text(std::uint64_t count);

/// "1 move" or "1,200 moves". `plural` is needed unless it just adds an "s".
std::string count_text(std::uint64_t count, std::string_view singular, std::string_view plural = "");

/// A limit as messages give it: "4 MiB".
std::string size_text(std::size_t bytes);

}  // namespace ringside
