#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/cli/command.hpp"
#include "tools/standings/standings.hpp"

// The flags that say how to report standings. Their readers throw `InputError`.
namespace ringside {

/// `--sprt ELO0,ELO1`. Help begins with `action`.
cli::Flags sprt_flag(std::string_view action);
std::optional<Sprt> read_sprt(const cli::Arguments& arguments);

/// `--json`, `--csv` and `--html`.
cli::Flags report_flags();

/// Prints the standings and their warnings, and writes the files that were asked for.
void report(const cli::Arguments& arguments, const Standings& standings);

}  // namespace ringside
