#pragma once

#include <optional>
#include <string>

namespace ringside::cli {

/// The cores' worth of time that Linux control groups, of version 1 or 2, allow this process, rounded up.
/// Nothing if they set no limit. `root` goes before the paths of /proc and /sys.
std::optional<int> cpu_quota(const std::string& root = "");

}  // namespace ringside::cli
