#include "tools/cli/command.hpp"

#include <fmt/core.h>
#include <algorithm>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>

#include "engine/error.hpp"
#include "engine/text.hpp"
#include "tools/cli/help.hpp"
#include "tools/support/numbers.hpp"
#include "tools/support/text.hpp"

namespace ringside {
namespace {

namespace po = boost::program_options;

std::string unknown_flag_text(const Command& command, std::string_view typed) {
  std::vector<std::string> names(command.flags.size());
  std::ranges::transform(command.flags, names.begin(), &Flag::name);
  std::string_view name = typed.substr(0, typed.find('='));
  while (name.starts_with('-')) name.remove_prefix(1);
  std::string advice = suggestion(name, names, "--");
  if (advice.empty()) advice = fmt::format("; see 'ringside {} --help'", command.name);
  return fmt::format("{} has no flag {}{}", command.name, quote(typed), advice);
}

std::vector<po::option> read_options(const Command& command, const std::vector<std::string>& words) {
  po::options_description known;
  for (const Flag& flag : command.flags) {
    const std::string names = flag.name == "help" ? "help,h" : flag.name;
    if (flag.value.starts_with('[')) {  // as in "[N]": the value may be left out
      known.add_options()(names.c_str(), po::value<std::string>()->implicit_value(""));
    } else {
      known.add_options()(names.c_str(), new po::untyped_value(flag.value.empty()));
    }
  }
  // An abbreviation that works today would break when a flag is added.
  constexpr int kStyle = po::command_line_style::unix_style & ~po::command_line_style::allow_guessing;
  try {
    return po::command_line_parser(words).options(known).style(kStyle).run().options;
  } catch (const po::unknown_option& error) {
    throw InputError(unknown_flag_text(command, error.get_option_name()));
  } catch (const po::invalid_command_line_syntax& error) {
    const bool extra = error.kind() == po::invalid_syntax::extra_parameter;
    throw InputError(quote(error.get_option_name()) + (extra ? " takes no value" : " needs a value"));
  } catch (const po::error& error) {
    throw InputError(error.what());
  }
}

void check_operands(const Command& command, const std::vector<std::string>& operands) {
  const std::string& form = command.operands;
  if (operands.empty() && !form.empty() && !form.starts_with('[')) {
    throw InputError(fmt::format("{} is missing; usage: {}", form, usage_text(command)));
  }
  const std::size_t most = split(form, " ").size();
  if (operands.size() > most && form.find("...") == std::string::npos) {
    throw InputError(fmt::format("unexpected word {}; a position or list of moves needs quotes round it",
                                 quote(operands[most])));
  }
}

}  // namespace

Arguments parse_arguments(const Command& command, const std::vector<std::string>& words) {
  std::map<std::string, std::vector<std::string>> values;
  std::vector<std::string> operands;
  for (const po::option& option : read_options(command, words)) {
    if (option.position_key >= 0) {
      operands.push_back(option.value.front());
      continue;
    }
    const auto flag = std::ranges::find(command.flags, option.string_key, &Flag::name);
    if (flag == command.flags.end())
      throw InputError(unknown_flag_text(command, option.original_tokens.front()));
    std::vector<std::string>& given = values[flag->name];
    if (option.value.empty()) continue;
    const std::string& value = option.value.front();
    const auto is_value = [&](const Flag& other) { return value == "--" + other.name; };
    if (std::ranges::any_of(command.flags, is_value))
      throw InputError("'--" + flag->name + "' needs a value");
    if (!flag->repeatable && !given.empty() && given.back() != value) {
      throw InputError(
          fmt::format("--{} is given twice, as {} and {}", flag->name, quote(given.back()), quote(value)));
    }
    given.push_back(value);
  }
  if (!values.contains("help")) check_operands(command, operands);
  return {std::move(values), std::move(operands)};
}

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

}  // namespace ringside
