#pragma once

#include <string>
#include <vector>

#include "tools/cli/command.hpp"

namespace ringside {

/// ringside(1), in roff.
std::string man_page(const std::vector<cli::Command>& commands);

/// A script for Bash that completes commands, flags, the choices of a flag, and file names.
std::string bash_completion(const std::vector<cli::Command>& commands);

}  // namespace ringside
