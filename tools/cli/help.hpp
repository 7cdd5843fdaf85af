#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tools/cli/command.hpp"

namespace ringside::cli {

inline constexpr std::string_view kProgramSummary =
    "an opponent and solver for the board games Gygès and Rushi";

/// `all_commands()` in alphabetical order, each with `--help` as its last flag.
std::vector<Command> documented_commands();

/// "ringside review [FLAGS] FILE".
std::string usage_text(const Command& command);

/// "--depth N".
std::string flag_text(const Flag& flag);

/// An example as a whole command line, whether or not it names the program.
std::string example_text(const std::string& example);

/// Whole lines that fit a terminal, each after `indent` spaces. The line ends of `text` stay.
std::string wrap(std::string_view text, std::size_t indent = 0);

std::string program_help();
std::string command_help(const Command& command);

/// "; did you mean 'PREFIXname'?" if one of `names` is close to `typed`, and otherwise nothing.
std::string suggestion(std::string_view typed, const std::vector<std::string>& names,
                       std::string_view prefix = "");

}  // namespace ringside::cli
