#pragma once

#include <string>
#include <vector>

#include "engine/text.hpp"
#include "tools/support/text_reader.hpp"
#include "tools/system/descriptor.hpp"

namespace ringside {

// A path that cannot be opened throws `InputError`. A write that fails later, as on a full disk, throws
// `std::runtime_error`. Both name the path and the cause.

/// Who may read a new file or folder, as far as the umask allows.
enum class Access : std::uint8_t { everyone, owner };

/// The path "-" is standard input. Ctrl-C during a wait for more ends the text.
TextReader open_text(const std::string& path, std::size_t max_line_bytes = kMaxLineBytes);

/// For files that are not text.
std::string read_bytes(const std::string& path, std::size_t max_bytes);

/// What `parse` makes of the file's bytes. Its `InputError` gains the file's name.
auto parse_file(const std::string& path, std::size_t max_bytes, auto&& parse) {
  const std::string bytes = read_bytes(path, max_bytes);
  try {
    return parse(bytes);
  } catch (const InputError& error) {
    throw InputError(printable(path) + ": " + error.what());
  }
}

/// Replaces the file in one step, so that a failure leaves the old one as it was. A device, a pipe or a
/// stream is added to. For a path that a user named, call `check_output` first.
void write_file(const std::string& path, std::string_view bytes, Access access = Access::everyone);

/// Like `write_file`, but returns false and changes nothing if the file exists.
bool write_new_file(const std::string& path, std::string_view bytes, Access access = Access::everyone);

/// Writes `folder/stem.extension`, or `stem-2`, `stem-3` and so on if that exists. Returns the path.
std::string write_under_new_name(const std::string& folder, std::string_view stem, std::string_view extension,
                                 std::string_view bytes, Access access = Access::everyone);

/// Throws now what `write_file` would throw for this path after a long job.
void check_writable(const std::string& path);

/// Whether two paths lead to one file, which need not exist yet.
bool same_file(const std::string& one, const std::string& other);

/// Creates the folder and those above it, unless it exists.
void make_folder(const std::string& path, Access access = Access::everyone);

/// The paths of a folder's files with that extension, such as ".json", sorted. A missing folder has none.
std::vector<std::string> files_in(const std::string& folder, std::string_view extension);

/// Waits for the lock on a regular file that is changed by `write_file`, and creates it if need be. The lock
/// is good for one change.
Descriptor lock_file(const std::string& path);

/// `lock_descriptor` on the file `.lock` in the folder.
Descriptor lock_folder(const std::string& path, IfLocked if_locked = IfLocked::refuse);

/// `$XDG_STATE_HOME/ringside`, by default under `~/.local/state`. Creates it if need be, and keeps it
/// private.
std::string state_folder();

}  // namespace ringside
