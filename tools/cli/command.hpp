#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tools/system/signals.hpp"

namespace ringside {

inline constexpr int kSuccess = 0;
inline constexpr int kFailure = 1;
inline constexpr int kBadInput = 2;

struct Flag {
  std::string name;   ///< without the dashes
  std::string value;  ///< how help shows its value: "N", "FILE" or "a|b"; empty for a switch
  std::string help;
  bool repeatable = false;
};

using Flags = std::vector<Flag>;

/// A flag of `second` replaces one of the same name.
Flags operator+(Flags first, const Flags& second);

/// A parsed command line. The readers throw `InputError` naming the flag, and a flag that the command does
/// not declare counts as not given.
class Arguments {
 public:
  Arguments(std::map<std::string, std::vector<std::string>> values, std::vector<std::string> operands)
      : values_(std::move(values)), operands_(std::move(operands)) {}

  bool has(const std::string& flag) const { return values_.contains(flag); }
  std::optional<std::string> text(const std::string& flag) const;
  std::string required_text(const std::string& flag) const;
  std::vector<std::string> texts(const std::string& flag) const;
  std::optional<std::int64_t> integer(const std::string& flag, std::int64_t min, std::int64_t max) const;
  std::optional<double> number(const std::string& flag, double min, double max) const;

  /// One of `choices`, which are in lower case, typed in any case.
  std::optional<std::string> choice(const std::string& flag, const std::vector<std::string>& choices) const;

  const std::vector<std::string>& operands() const { return operands_; }

  /// Gives a flag its values unless it has some, as a settings file does.
  void set_default(const std::string& flag, std::vector<std::string> values);

 private:
  std::map<std::string, std::vector<std::string>> values_;
  std::vector<std::string> operands_;
};

/// A subcommand. Help, the manual page and shell completion are all made from these.
struct Command {
  std::string name;
  std::string summary;   ///< one line
  std::string operands;  ///< "", "FILE" or "[FILE...]"
  Flags flags;
  std::string details;  ///< more help, if the summary and flags do not say it all
  std::vector<std::string> examples;

  /// Returns the exit status. An `InputError` becomes one line and status 2; any other exception status 1.
  int (*run)(const Arguments& arguments) = nullptr;
};

/// Reads the words that follow a command's name. Throws `InputError`.
Arguments parse_arguments(const Command& command, const std::vector<std::string>& words);

}  // namespace ringside
