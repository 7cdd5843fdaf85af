#include "tools/system/child_process.hpp"

// Boost asks for feature macros that hide `vfork` from it on every current C library.
#define BOOST_POSIX_HAS_VFORK 1

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <boost/process/args.hpp>
#include <boost/process/child.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/extend.hpp>
#include <boost/process/posix.hpp>
#include <boost/process/search_path.hpp>
#include <cmath>
#include <csignal>
#include <filesystem>
#include <thread>

#include "engine/error.hpp"
#include "engine/text.hpp"
#include "tools/support/stopwatch.hpp"

namespace ringside {
namespace {

constexpr std::size_t kPipeChunkBytes = 65536;
constexpr std::size_t kKeptErrorBytes = 1024;
constexpr double kExitSeconds = 0.5;  ///< from the end of the output to the exit status

// The keeper leads the program's process group and waits on a pipe that only we hold. However we end, even
// by SIGKILL, the pipe closes and the keeper kills the group. Its script is fixed: no user's text is in it.
constexpr const char* kKeeperScript = "trap '' HUP INT TERM USR1; read -r line; kill -s KILL 0";

struct Pipe {
  Pipe() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::system_error(errno, std::generic_category(), "pipe");
    reading = Descriptor(ends[0]);
    writing = Descriptor(ends[1]);
  }

  Descriptor reading, writing;
};

Descriptor non_blocking(Descriptor descriptor) {
  fcntl(descriptor.get(), F_SETFL, O_NONBLOCK);
  return descriptor;
}

/// Starts a process in `group`, or in a new one if that is 0. A stream of -1 is /dev/null. A fork would cost
/// the searches under way a fault on every page of their tables, so this uses vfork.
pid_t spawn(const std::string& program, const std::vector<std::string>& arguments,
            const std::array<int, 3>& streams, const std::string& directory, pid_t group) try {
  namespace process = boost::process;
  const Descriptor nothing(open("/dev/null", O_RDWR | O_CLOEXEC));
  const auto prepare = [&](auto& /*executor*/) {
    setpgid(0, group);
    const sigset_t none{};
    sigprocmask(SIG_SETMASK, &none, nullptr);
    for (const int number : {SIGHUP, SIGINT, SIGPIPE, SIGXFSZ}) std::signal(number, SIG_DFL);
    for (int target = 0; target < 3; ++target)
      dup2(streams[target] < 0 ? nothing.get() : streams[target], target);
    if (!directory.empty() && chdir(directory.c_str()) != 0) _exit(EXIT_FAILURE);
  };
  process::child child(process::exe = program, process::args = arguments, process::posix::use_vfork,
                       process::extend::on_exec_setup = prepare);
  child.detach();
  return child.id();
} catch (const std::system_error& error) {
  throw InputError(printable(program) + ": " + error.code().message());
}

void reap(pid_t id) {
  while (waitpid(id, nullptr, 0) < 0 && errno == EINTR) continue;
}

/// Adds what the pipe holds to `text`, and closes the pipe at its end. Returns the number of bytes.
std::size_t read_chunk(Descriptor& pipe, std::string& text) {
  if (!pipe) return 0;
  std::array<char, kPipeChunkBytes> chunk;
  const ssize_t count = read(pipe.get(), chunk.data(), chunk.size());
  if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR)) pipe = Descriptor();
  if (count <= 0) return 0;
  text.append(chunk.data(), count);
  return count;
}

}  // namespace

std::string find_program(const std::string& command, const std::string& directory) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  if (!directory.empty() && !fs::is_directory(directory, ignored)) {
    throw InputError(printable(directory) + " is not a folder");
  }
  const fs::path inside = fs::path(directory) / command;
  fs::path path = fs::exists(inside, ignored) ? inside : fs::path(command);
  if (command.find('/') == std::string::npos) path = boost::process::search_path(command).string();
  if (path.empty()) throw InputError(printable(command) + ": No such file or directory on PATH");
  return fs::absolute(path);
}

void open_browser(const std::string& url) try {
  if (!std::getenv("DISPLAY") && !std::getenv("WAYLAND_DISPLAY")) return;
  // In a group of its own, so that our Ctrl-C does not close the browser.
  std::thread(reap, spawn(find_program("xdg-open", ""), {url}, {-1, -1, -1}, "", 0)).detach();
} catch (const InputError&) {
  return;
}

ChildProcess::ChildProcess(const std::string& command, const std::vector<std::string>& arguments,
                           const std::string& directory) {
  std::signal(SIGPIPE, SIG_IGN);
  const std::string program = find_program(command, directory);
  Pipe lifeline, input, output, errors;
  keeper_ = spawn("/bin/sh", {"-c", kKeeperScript}, {lifeline.reading.get(), -1, -1}, "", 0);
  lifeline_ = std::move(lifeline.writing);
  try {
    program_ = spawn(program, arguments, {input.reading.get(), output.writing.get(), errors.writing.get()},
                     directory, keeper_);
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
