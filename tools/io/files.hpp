#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "tools/io/descriptor.hpp"

// A path that cannot be opened throws `InputError`. A write that fails later, as on a full disk, throws
// `std::runtime_error`. Both name the path and the cause.
namespace ringside::io {

/// For files that are not text.
std::string read_bytes(const std::string& path, std::size_t max_bytes);

/// Replaces the file in one step, so that a failure leaves the old one as it was.
void write_file(const std::string& path, std::string_view bytes);

/// Like `write_file`, but returns false and changes nothing if the file exists.
bool write_new_file(const std::string& path, std::string_view bytes);

/// Writes `folder/stem.extension`, or `stem-2`, `stem-3` and so on if that exists. Returns the path.
std::string write_under_new_name(const std::string& folder, std::string_view stem, std::string_view extension,
                                 std::string_view bytes);

/// Throws now what `write_file` would throw for this path after a long job.
void check_writable(const std::string& path);

/// Whether two paths lead to one file, which need not exist yet.
bool same_file(const std::string& one, const std::string& other);

/// Creates the folder and those above it, unless it exists.
void make_folder(const std::string& path);

/// The paths of a folder's files with that extension, such as ".json", sorted. A missing folder has none.
std::vector<std::string> files_in(const std::string& folder, std::string_view extension);

/// Keeps other runs from locking the folder until the descriptor is closed, or the process ends.
Descriptor lock_folder(const std::string& path);

/// `$XDG_STATE_HOME/ringside`, by default under `~/.local/state`. Creates it if need be.
std::string state_folder();

}  // namespace ringside::io
