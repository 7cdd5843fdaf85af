#include <exception>

#include "tools/cli/help.hpp"
#include "tools/cli/output.hpp"
#include "tools/io/files.hpp"
#include "tools/manual/manual.hpp"

int main(int argc, char** argv) try {
  using namespace ringside;
  if (argc != 3) {
    cli::note("usage: ringside-manual MAN_PAGE BASH_COMPLETION");
    return cli::kBadInput;
  }
  const std::vector<cli::Command> commands = cli::documented_commands();
  io::write_file(argv[1], man_page(commands));
  io::write_file(argv[2], bash_completion(commands));
  return cli::kSuccess;
} catch (const std::exception& error) {
  ringside::cli::warn(error.what());
  return ringside::cli::kFailure;
}
