#include "tools/cli/program.hpp"

#include <fcntl.h>
#include <malloc.h>
#include <unistd.h>

#include "engine/simd.hpp"
#include "engine/text.hpp"
#include "tools/cli/flags.hpp"
#include "tools/cli/help.hpp"
#include "tools/cli/output.hpp"
#include "tools/support/text.hpp"

namespace ringside {
namespace {

/// If a standard stream is closed, the next file opened would take its number and receive its text.
void hold_standard_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDONLY);
  }
}

/// Each heap of the C library reserves 64 MiB of addresses, which `ulimit -v` counts.
constexpr int kMostHeaps = 4;

/// For an error on a thread that has no caller, as when TBB cannot start another.
[[noreturn]] void report_and_exit() {
  try {
    if (std::current_exception()) throw;
  } catch (const std::exception& error) {
    warn(error.what());
    _exit(kFailure);
  }
  std::abort();
}

void choose_simd() {
  const char* setting = std::getenv("RINGSIDE_SIMD");
  const std::string choice = lower_case(setting == nullptr ? "" : setting);
  if (!choice.empty() && choice != "auto" && choice != "portable") {
    throw InputError("RINGSIDE_SIMD must be auto or portable, not " + quote(choice));
  }
  simd::use_portable(choice == "portable");
}

Command find_command(const std::vector<Command>& commands, const std::string& word) {
  const std::string name = word == "analyze" ? "analyse" : word;
  std::vector<std::string> names;
  for (const Command& command : commands) {
    if (command.name == name) return command;
    names.push_back(command.name);
  }
  if (word.starts_with('-'))
    throw InputError("a command must come before " + quote(word) + "; see 'ringside --help'");
  const std::string advice = suggestion(word, names);
  throw InputError("unknown command " + quote(word) + (advice.empty() ? "; see 'ringside --help'" : advice));
}

/// A script may give these to any command, even one that has no use for them.
Command with_resource_flags(Command command) {
  command.flags = threads_flag() + hash_flag() + seed_flag() + command.flags;
  return command;
}

void check_resource_flags(const Arguments& arguments) {
  if (arguments.has("threads")) read_threads(arguments);
  read_hash(arguments);
  given_seed(arguments);
}

int dispatch(const std::vector<Command>& commands, const std::vector<std::string>& words) {
  if (words.empty()) {
    note(trim(program_help(commands)));
    return kBadInput;
  }
  const std::string& first = words.front();
  if (first == "--version" || first == "version") {
    print_line("ringside " RINGSIDE_VERSION);
    return kSuccess;
  }
  if (first == "--help" || first == "-h" || first == "help") {
    print(words.size() == 1 ? program_help(commands) : command_help(find_command(commands, words[1])));
    return kSuccess;
  }
  const Command command = find_command(commands, first);
  const Arguments arguments = parse_arguments(with_resource_flags(command), {words.begin() + 1, words.end()});
  if (arguments.has("help")) {
    print(command_help(command));
    return kSuccess;
  }
  check_resource_flags(arguments);
  choose_simd();
  return command.run(arguments);
}

int dispatch_and_report(const std::vector<Command>& commands, const std::vector<std::string>& words) {
  try {
    return dispatch(commands, words);
  } catch (const InputError& error) {
    warn(error.what());
    return kBadInput;
  } catch (const std::bad_alloc&) {
    warn("out of memory; try a smaller --hash");
  } catch (const std::exception& error) {
    warn(error.what());
  }
  return kFailure;
}

}  // namespace

int run_program(std::vector<Command> commands, const std::vector<std::string>& words) {
  hold_standard_streams();
  mallopt(M_ARENA_MAX, kMostHeaps);
  std::set_terminate(report_and_exit);
  catch_signals();
  const int status = dispatch_and_report(documented(std::move(commands)), words);
  show_status("");
  return interrupted() ? kInterrupted : status;
}

}  // namespace ringside
