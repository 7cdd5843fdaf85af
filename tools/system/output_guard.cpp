#include "tools/system/output_guard.hpp"

#include <fmt/core.h>
#include <filesystem>

#include "tools/system/files.hpp"

namespace ringside {

void check_output(const OutputPlan& output, const std::vector<std::string>& in_use, bool forced) {
  check_writable(output.path);
  std::error_code missing;
  const std::filesystem::file_status status = std::filesystem::status(output.path, missing);
  if (is_other(status)) return;  // a device or a pipe keeps nothing

  for (const std::string& path : in_use) {
    if (same_file(output.path, path == "-" ? "/dev/stdin" : path)) {
      throw InputError(fmt::format("{} would replace {}, which this command also uses", output.name,
                                   path == "-" ? "the file on standard input" : quote(path)));
    }
  }
  if (forced || !exists(status) || stream_named(output.path)) return;

  std::string head;
  if (read_more(open_to_read(std::filesystem::absolute(output.path)), output.path, head) &&
      !output.kind(head)) {
    throw InputError(fmt::format(
        "{} would replace {}, which {}; name another file, or use {}", output.name, quote(output.path),
        output.kind == no_content ? "already exists" : "holds something else", output.force));
  }
}

}  // namespace ringside
