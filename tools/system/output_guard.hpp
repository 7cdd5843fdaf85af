#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ringside {

/// Says whether a file is an earlier output of one kind, given its first bytes (64 KiB, if it has so many).
using OutputKind = bool (*)(std::string_view head);

/// For a writer that adds to a file, or that decides for itself, as `--resume` does.
inline bool any_content(std::string_view /*head*/) { return true; }

/// For a file that is too dear to replace unasked.
inline bool no_content(std::string_view /*head*/) { return false; }

struct OutputPlan {
  std::string name;  ///< for messages, such as "--html"
  std::string path;
  OutputKind kind = no_content;
  std::string_view force = "--force";  ///< how the user can insist
};

/// The one guard of every file that a user names for writing. Throws `InputError`, and changes nothing, if
/// the file cannot be written, is one of those `in_use` ("-" is standard input), or, unless `forced`, holds
/// something of another kind.
void check_output(const OutputPlan& output, const std::vector<std::string>& in_use, bool forced);

}  // namespace ringside
