#pragma once

#include "tools/cli/command.hpp"

namespace ringside {

inline constexpr std::string_view kProgramSummary =
    "an opponent and solver for the board games Gygès and Rushi";

/// In alphabetical order, each with `--help` as its last flag.
std::vector<Command> documented(std::vector<Command> commands);

/// "ringside review [FLAGS] FILE".
std::string usage_text(const Command& command);

/// "--depth N".
std::string flag_text(const Flag& flag);

/// An example as a whole command line, whether or not it names the program.
std::string example_text(const std::string& example);

std::string program_help(const std::vector<Command>& commands);
std::string command_help(const Command& command);

}  // namespace ringside
