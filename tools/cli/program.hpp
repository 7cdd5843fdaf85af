#pragma once

#include "tools/cli/command.hpp"

namespace ringside {

/// Runs the command that the first word names, reports any error, and returns the exit status.
int run_program(std::vector<Command> commands, const std::vector<std::string>& words);

}  // namespace ringside
