#pragma once

#include <sys/types.h>

#include <map>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "tests/support/temp_folder.hpp"

namespace ringside::test {

struct Outcome {
  int status = 0;  ///< minus the signal's number if one killed the process
  std::string out;
  std::string err;

  nlohmann::json json() const;
  std::vector<nlohmann::json> json_lines() const;
};

struct Launch {
  std::map<std::string, std::string> environment;  ///< besides ours
  std::string folder;                              ///< by default a temporary one
  bool terminal = false;      ///< all three streams are one pseudo-terminal, read as `out`
  int timeout_seconds = 300;  ///< against hangs: any longer wait throws
};

/// A running process, which is killed with its children if it is left running. Unless the launch says
/// otherwise, its `XDG_STATE_HOME` is a temporary folder.
class Process {
 public:
  /// The first word is the program, found by `PATH` if it has no slash.
  explicit Process(const std::vector<std::string>& command, const Launch& launch = {});
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  pid_t id() const { return id_; }
  void send(std::string_view input);
  void signal(int number) const;

  /// Standard output from where the last call ended, up to and including `text`. Throws if it never comes.
  std::string read_until(std::string_view text);

  /// Ends the input (except on a terminal) and waits. The outcome holds all output since the start.
  Outcome finish();

 private:
  /// Moves whatever input and output is ready. Returns false once all output has ended.
  bool pump();

  TempFolder folder_;
  pid_t id_ = 0;
  int in_ = -1, out_ = -1, err_ = -1;
  bool terminal_;
  long deadline_;
  std::string unsent_;
  std::size_t seen_ = 0;
  Outcome outcome_;
};

/// The path of the built program.
std::string program_path();

/// The command that runs the built program with these arguments.
std::vector<std::string> ringside_command(std::vector<std::string> arguments);

Outcome run_command(const std::vector<std::string>& command, std::string_view input = "",
                    const Launch& launch = {});
Outcome run_ringside(const std::vector<std::string>& arguments, std::string_view input = "",
                     const Launch& launch = {});

}  // namespace ringside::test
