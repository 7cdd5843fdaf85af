#pragma once

#include "tools/cli/command.hpp"

namespace ringside {

/// `--settings FILE`.
cli::Flags settings_flag();

/// Calls `run` with the typed arguments, and what the JSON file of `--settings`, if there is one, says for
/// the other `flags`. An `InputError` then names that file, as the value at fault may be nowhere in the
/// command.
int run_with_settings_file(cli::Arguments arguments, const cli::Flags& flags,
                           int (*run)(const cli::Arguments&));

}  // namespace ringside
