#include "tools/cli/command.hpp"

#include <algorithm>

#include "engine/error.hpp"
#include "engine/text.hpp"
#include "tools/cli/numbers.hpp"

namespace ringside::cli {

Flags operator+(Flags first, const Flags& second) {
  for (const Flag& flag : second) {
    const auto same = std::ranges::find(first, flag.name, &Flag::name);
    if (same == first.end()) {
      first.push_back(flag);
    } else {
      *same = flag;
    }
  }
  return first;
}

Arguments::Arguments(std::map<std::string, std::vector<std::string>> values,
                     std::vector<std::string> operands)
    : values_(std::move(values)), operands_(std::move(operands)) {}

bool Arguments::has(const std::string& flag) const { return values_.contains(flag); }

std::vector<std::string> Arguments::texts(const std::string& flag) const {
  return has(flag) ? values_.at(flag) : std::vector<std::string>{};
}

std::optional<std::string> Arguments::text(const std::string& flag) const {
  const std::vector<std::string> values = texts(flag);
  if (values.empty()) return std::nullopt;
  return values.back();
}

std::string Arguments::required_text(const std::string& flag) const {
  if (const auto value = text(flag)) return *value;
  throw InputError("--" + flag + " is required");
}

std::optional<std::int64_t> Arguments::integer(const std::string& flag, std::int64_t min,
                                               std::int64_t max) const {
  if (const auto value = text(flag)) return parse_integer(*value, "--" + flag, min, max);
  return std::nullopt;
}

std::optional<double> Arguments::number(const std::string& flag, double min, double max) const {
  if (const auto value = text(flag)) return parse_number(*value, "--" + flag, min, max);
  return std::nullopt;
}

std::optional<std::string> Arguments::choice(const std::string& flag,
                                             const std::vector<std::string>& choices) const {
  const auto value = text(flag);
  if (!value) return std::nullopt;
  std::string chosen = lower_case(trim(plain_text(*value)));
  if (std::ranges::find(choices, chosen) == choices.end()) {
    throw InputError("--" + flag + " must be " + join(choices, " or ") + ", not " + quote(*value));
  }
  return chosen;
}

void Arguments::set_default(const std::string& flag, std::vector<std::string> values) {
  if (!has(flag)) values_[flag] = std::move(values);
}

}  // namespace ringside::cli
