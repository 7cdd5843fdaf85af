#pragma once

#include "tools/cli/ugi/engine_options.hpp"

namespace ringside::ugi {

/// Obeys the commands on standard input in turn and answers on standard output, until `quit`, the end of the
/// input or Ctrl-C. Returns false if it stopped because the answers could not be written.
bool run_engine(const EngineOptions& options, std::uint64_t seed);

}  // namespace ringside::ugi
