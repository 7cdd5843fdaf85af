#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tools/system/descriptor.hpp"

namespace ringside {

/// The file that `command` stands for: one on `PATH` if it has no slash, and otherwise one in `directory`
/// before one in ours. Throws `InputError`.
std::string find_program(const std::string& command, const std::string& directory);

/// Does nothing without a desktop, or if no browser can be started.
void open_browser(const std::string& url);

/// Another program, spoken to in lines through its standard input and output. No call blocks for longer
/// than it is told to. The program and all it starts end with this object, or with this process if that is
/// killed first.
class ChildProcess {
 public:
  /// Starts `command` in `directory`, unless that is empty. No shell reads the words. Throws `InputError`.
  ChildProcess(const std::string& command, const std::vector<std::string>& arguments,
               const std::string& directory);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  pid_t id() const { return program_; }

  /// What the program does not take at once is sent during later calls of `read_line`.
  void send_line(std::string_view line);

  /// The next whole line, if one is waiting or comes with the next output, which is awaited for `seconds`.
  std::optional<std::string> read_line(double seconds);

  /// The bytes of standard output so far, and those of them that `read_line` has not given out.
  std::size_t bytes_read() const { return bytes_read_; }
  std::size_t bytes_waiting() const { return output_.size() - output_used_; }

  /// Whether no more lines will come.
  bool ended() const { return ended_ && bytes_waiting() == 0; }

  /// Whether the program exits within `seconds`.
  bool wait_for_exit(double seconds);

  /// "exited with status 3" or the like, followed by the last thing it wrote to standard error.
  std::string how_it_ended();

 private:
  void end_group();
  void exchange(double seconds);
  void write_input();
  bool read_errors();
  bool has_exited();

  pid_t keeper_ = 0;  ///< also the number of the process group
  pid_t program_ = 0;
  std::optional<int> wait_status_;
  Descriptor lifeline_, input_pipe_, output_pipe_, error_pipe_;
  std::string unsent_, output_, last_errors_;
  std::size_t output_used_ = 0;
  std::size_t bytes_read_ = 0;
  bool ended_ = false;
};

}  // namespace ringside
