#pragma once

#include <cstdint>

#include "tools/ugi/engine_options.hpp"
#include "tools/ugi/inbox.hpp"

namespace ringside::ugi {

/// Obeys the commands in turn and answers on standard output, until `quit`, the end of the inbox or Ctrl-C.
/// Returns false if it stopped because the answers could not be written.
bool serve(Inbox& inbox, const EngineOptions& options, std::uint64_t seed);

}  // namespace ringside::ugi
