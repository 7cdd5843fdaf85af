#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace ringside {

/// The cores' worth of time that Linux control groups, of version 1 or 2, allow this process, rounded up.
/// Nothing if they set no limit. `root` goes before the paths of /proc and /sys.
std::optional<int> cpu_quota(const std::string& root = "");

/// The cores that this process may run on, within its container's quota and its Slurm allocation.
int usable_cores();

/// Below 2^53, so that every JSON reader keeps it exactly.
std::uint64_t fresh_seed();

/// 16 hexadecimal digits that depend on all of a file's bytes. Throws `InputError`.
std::string file_id(const std::string& path);

/// The `file_id` of this program, so it tells one build from another.
const std::string& program_id();

}  // namespace ringside
