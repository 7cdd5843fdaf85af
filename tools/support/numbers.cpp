#include "tools/support/numbers.hpp"

#include <fmt/core.h>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <optional>

#include "engine/error.hpp"
#include "engine/text.hpp"

namespace ringside {
namespace {

using std::from_chars;

#ifdef __EMSCRIPTEN__
/// Its library reads only integers.
std::from_chars_result from_chars(const char* begin, const char* end, double& value) {
  const std::string text(begin, end);
  char* rest = nullptr;
  value = std::strtod(text.c_str(), &rest);
  return {begin + (rest - text.c_str()), text.empty() ? std::errc::invalid_argument : std::errc{}};
}
#endif

template <class Number>
std::optional<Number> read_within(std::string_view text, Number min, Number max) {
  const std::string plain = plain_text(text);
  std::string_view digits = trim(plain);
  if (digits.starts_with('+')) digits.remove_prefix(1);
  Number value{};
  const auto [end, error] = from_chars(digits.data(), digits.data() + digits.size(), value);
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

std::string duration_text(double seconds) {
  if (seconds < 0.00995) return fmt::format("{:.1f} ms", 1000 * seconds);
  if (seconds < 0.9995) return fmt::format("{:.0f} ms", 1000 * seconds);
  if (seconds < 59.95) return fmt::format("{:.1f} s", seconds);
  const long long whole = std::llround(seconds);
  if (whole < 3600) return fmt::format("{} min {:02} s", whole / 60, whole % 60);
  return fmt::format("{} h {:02} min", whole / 3600, whole / 60 % 60);
}

std::string count_text(std::uint64_t count) {
  return count < 1000 ? std::to_string(count)
                      : fmt::format("{},{:03}", count_text(count / 1000), count % 1000);
}

std::string count_text(std::uint64_t count, std::string_view singular, std::string_view plural) {
  if (count == 1) return fmt::format("1 {}", singular);
  if (plural.empty()) return fmt::format("{} {}s", count_text(count), singular);
  return fmt::format("{} {}", count_text(count), plural);
}

std::string size_text(std::size_t bytes) {
  return bytes % kMib == 0 ? fmt::format("{} MiB", bytes / kMib) : fmt::format("{} bytes", bytes);
}

}  // namespace ringside
