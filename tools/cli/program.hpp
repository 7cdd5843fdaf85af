#pragma once

#include <string>
#include <vector>

#include "tools/cli/command.hpp"

namespace ringside::cli {

/// Reads the words that follow a command's name. Throws `InputError`.
Arguments parse_arguments(const Command& command, const std::vector<std::string>& words);

/// Runs the command that the first word names, reports any error, and returns the exit status.
int run_program(const std::vector<std::string>& words);

}  // namespace ringside::cli
