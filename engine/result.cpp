#include "engine/result.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "engine/text.hpp"

namespace ringside {
namespace {

// In the order of the enumerations.
constexpr std::array<std::string_view, 3> kResults = {"1-0", "0-1", "1/2-1/2"};
constexpr std::array<std::string_view, 10> kReasons = {"goal",      "home",        "back-row", "repetition",
                                                       "max-plies", "resignation", "time",     "illegal-move",
                                                       "crash",     "no-move"};

template <class Enum>
std::optional<Enum> find_name(std::span<const std::string_view> names, std::string_view text) {
  const auto found = std::ranges::find(names, trim(lower_case(plain_text(text))));
  if (found == names.end()) return std::nullopt;
  return static_cast<Enum>(found - names.begin());
}

}  // namespace

std::string_view result_text(Result result) { return kResults[static_cast<int>(result)]; }

std::optional<Result> parse_result(std::string_view text) {
  if (trim(plain_text(text)) == "½-½") return Result::draw;
  return find_name<Result>(kResults, text);
}

std::string_view reason_text(Reason reason) { return kReasons[static_cast<int>(reason)]; }

std::optional<Reason> parse_reason(std::string_view text) { return find_name<Reason>(kReasons, text); }

}  // namespace ringside
