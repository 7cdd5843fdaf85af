#include "tools/player/child_process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <csignal>
#include <filesystem>
#include <system_error>
#include <thread>

#include "engine/error.hpp"
#include "engine/text.hpp"
#include "tools/io/stopwatch.hpp"

namespace ringside {
namespace {

constexpr std::size_t kChunkBytes = 65536;
constexpr std::size_t kKeptErrorBytes = 1024;
constexpr double kExitSeconds = 0.5;  ///< from the end of the output to the exit status

// The keeper leads the program's process group and waits on a pipe that only we hold. However we end, even
// by SIGKILL, the pipe closes and the keeper kills the group. Its script is fixed: no user's text is in it.
constexpr const char* kKeeperScript = "trap '' HUP INT TERM; read -r line; kill -s KILL 0";

struct Pipe {
  Pipe() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::system_error(errno, std::generic_category(), "pipe");
    reading = io::Descriptor(ends[0]);
    writing = io::Descriptor(ends[1]);
  }

  io::Descriptor reading, writing;
};

io::Descriptor non_blocking(io::Descriptor descriptor) {
  fcntl(descriptor.get(), F_SETFL, O_NONBLOCK);
  return descriptor;
}

/// Starts a process in `group`, or in a new one if that is 0. A stream of -1 is /dev/null.
pid_t spawn(std::vector<std::string> words, const std::array<int, 3>& streams, const std::string& directory,
            pid_t group) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int target = 0; target < 3; ++target) {
    if (streams[target] < 0) {
      posix_spawn_file_actions_addopen(&actions, target, "/dev/null", O_RDWR, 0);
    } else {
      posix_spawn_file_actions_adddup2(&actions, streams[target], target);
    }
  }
  if (!directory.empty()) posix_spawn_file_actions_addchdir_np(&actions, directory.c_str());

  sigset_t all, none;
  sigfillset(&all);
  sigemptyset(&none);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigdefault(&attributes, &all);
  posix_spawnattr_setsigmask(&attributes, &none);
  posix_spawnattr_setpgroup(&attributes, group);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);

  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  pid_t id = 0;
  const int error = posix_spawnp(&id, pointers[0], &actions, &attributes, pointers.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw InputError(words[0] + ": " + std::generic_category().message(error));
  return id;
}

/// A relative path is looked for in the program's directory first, and then in ours.
std::string locate(const std::string& command, const std::string& directory) {
  namespace fs = std::filesystem;
  if (directory.empty()) return command;
  std::error_code ignored;
  if (!fs::is_directory(directory, ignored)) throw InputError(directory + " is not a folder");
  if (command.find('/') == std::string::npos) return command;
  const fs::path inside = fs::path(directory) / command;
  return fs::absolute(fs::exists(inside, ignored) ? inside : fs::path(command));
}

void reap(pid_t id) {
  while (waitpid(id, nullptr, 0) < 0 && errno == EINTR) continue;
}

/// Adds what the pipe holds to `text`, and closes the pipe at its end. Returns the number of bytes.
std::size_t read_chunk(io::Descriptor& pipe, std::string& text) {
  if (!pipe) return 0;
  std::array<char, kChunkBytes> chunk;
  const ssize_t count = read(pipe.get(), chunk.data(), chunk.size());
  if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR)) pipe = io::Descriptor();
  if (count <= 0) return 0;
  text.append(chunk.data(), count);
  return count;
}

}  // namespace

ChildProcess::ChildProcess(const std::string& command, const std::vector<std::string>& arguments,
                           const std::string& directory) {
  std::signal(SIGPIPE, SIG_IGN);
  std::vector<std::string> words = arguments;
  words.insert(words.begin(), locate(command, directory));
  Pipe input, output, errors;
  start_keeper();
  try {
    program_ =
        spawn(words, {input.reading.get(), output.writing.get(), errors.writing.get()}, directory, keeper_);
  } catch (...) {
    end_group();
    throw;
  }
  input_pipe_ = non_blocking(std::move(input.writing));
  output_pipe_ = non_blocking(std::move(output.reading));
  error_pipe_ = non_blocking(std::move(errors.reading));
}

ChildProcess::~ChildProcess() {
  if (!wait_status_) {
    kill(program_, SIGKILL);  // It may have left the group.
    reap(program_);
  }
  end_group();
}

void ChildProcess::start_keeper() {
  Pipe lifeline;
  keeper_ = spawn({"/bin/sh", "-c", kKeeperScript}, {lifeline.reading.get(), -1, -1}, "", 0);
  lifeline_ = std::move(lifeline.writing);
}

void ChildProcess::end_group() {
  kill(-keeper_, SIGKILL);
  reap(keeper_);
}

void ChildProcess::send_line(std::string_view line) {
  unsent_.append(line).push_back('\n');
  write_input();
}

void ChildProcess::write_input() {
  if (unsent_.empty()) return;
  const ssize_t count = write(input_pipe_.get(), unsent_.data(), unsent_.size());
  if (count >= 0) {
    unsent_.erase(0, count);
  } else if (errno != EAGAIN && errno != EINTR) {
    unsent_.clear();
  }
}

bool ChildProcess::read_errors() {
  const bool any = read_chunk(error_pipe_, last_errors_) > 0;
  if (last_errors_.size() > kKeptErrorBytes) last_errors_.erase(0, last_errors_.size() - kKeptErrorBytes);
  return any;
}

void ChildProcess::exchange(double seconds) {
  std::array<pollfd, 3> pipes = {{{output_pipe_.get(), POLLIN, 0},
                                  {error_pipe_.get(), POLLIN, 0},
                                  {unsent_.empty() ? -1 : input_pipe_.get(), POLLOUT, 0}}};
  poll(pipes.data(), pipes.size(), static_cast<int>(std::ceil(std::max(seconds, 0.0) * 1000)));
  write_input();
  if (pipes[1].revents != 0) read_errors();

  // The pipe alone does not show a crash, since a process that the program started may hold it open.
  const bool exited = pipes[0].revents == 0 && has_exited();
  output_.erase(0, std::exchange(output_used_, 0));
  const std::size_t count = read_chunk(output_pipe_, output_);
  bytes_read_ += count;
  ended_ = !output_pipe_ || (exited && count == 0);
  if (ended_ && !output_.empty()) output_ += '\n';
}

std::optional<std::string> ChildProcess::read_line(double seconds) {
  if (!ended_ && output_.find('\n', output_used_) == std::string::npos) exchange(seconds);
  const std::size_t end = output_.find('\n', output_used_);
  if (end == std::string::npos) return std::nullopt;
  const std::size_t start = std::exchange(output_used_, end + 1);
  return output_.substr(start, end - start);
}

bool ChildProcess::has_exited() {
  int status = 0;
  if (!wait_status_ && waitpid(program_, &status, WNOHANG) == program_) wait_status_ = status;
  return wait_status_.has_value();
}

bool ChildProcess::wait_for_exit(double seconds) {
  const Stopwatch watch;
  while (!has_exited() && watch.seconds() < seconds) {
    if (!read_errors()) std::this_thread::sleep_for(std::chrono::microseconds(200));
  }
  return has_exited();
}

std::string ChildProcess::how_it_ended() {
  std::string text = "closed its output";
  if (wait_for_exit(kExitSeconds)) {
    const int status = wait_status_.value_or(0);
    text = WIFSIGNALED(status) ? fmt::format("was killed by signal {}", WTERMSIG(status))
                               : fmt::format("exited with status {}", WEXITSTATUS(status));
  }
  read_errors();
  const std::vector<std::string> lines = split(last_errors_, "\r\n");
  return lines.empty() ? text : text + " after writing " + quote(lines.back());
}

}  // namespace ringside
