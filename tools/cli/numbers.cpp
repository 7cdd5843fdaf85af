#include "tools/cli/numbers.hpp"

#include <fmt/core.h>

#include <charconv>
#include <optional>
#include <string>

#include "engine/error.hpp"
#include "engine/text.hpp"

namespace ringside::cli {
namespace {

template <class Number>
std::optional<Number> read_within(std::string_view text, Number min, Number max) {
  const std::string plain = plain_text(text);
  std::string_view digits = trim(plain);
  if (digits.starts_with('+')) digits.remove_prefix(1);
  Number value{};
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
  const bool whole_text = error == std::errc{} && end == digits.data() + digits.size();
  if (whole_text && value >= min && value <= max) return value;
  return std::nullopt;
}

}  // namespace

std::int64_t parse_integer(std::string_view text, std::string_view what, std::int64_t min, std::int64_t max) {
  if (const auto value = read_within(text, min, max)) return *value;
  throw InputError(
      fmt::format("{} must be a whole number from {} to {}, not {}", what, min, max, quote(text)));
}

double parse_number(std::string_view text, std::string_view what, double min, double max) {
  if (const auto value = read_within(text, min, max)) return *value;
  const bool has_comma = text.find(',') != std::string_view::npos;
  throw InputError(fmt::format("{} must be a number from {} to {}, not {}{}", what, min, max, quote(text),
                               has_comma ? " (write decimals with a point)" : ""));
}

std::uint64_t parse_seed(std::string_view text, std::string_view what) {
  if (const auto seed = read_within<std::uint64_t>(text, 0, UINT64_MAX)) return *seed;
  throw InputError(
      fmt::format("{} must be a whole number from 0 to {}, not {}", what, UINT64_MAX, quote(text)));
}

}  // namespace ringside::cli
