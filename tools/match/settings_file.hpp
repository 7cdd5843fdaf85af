#pragma once

#include "tools/cli/command.hpp"

namespace ringside {

/// `--settings FILE`.
cli::Flags settings_flag();

/// Adds what the JSON file of `--settings` says, if there is one, for each of the `flags` that was not typed.
/// Throws `InputError`.
cli::Arguments with_settings_file(cli::Arguments arguments, const cli::Flags& flags);

}  // namespace ringside
