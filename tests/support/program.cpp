#include "tests/support/program.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <nlohmann/json.hpp>
#include <system_error>
#include <utility>

#include "tests/support/reference_data.hpp"

namespace ringside::test {
namespace {

constexpr int kPollMilliseconds = 200;

int checked(int result, const char* action) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), action);
  return result;
}

void close_once(int& descriptor) {
  if (descriptor >= 0) close(std::exchange(descriptor, -1));
}

void drain(int& descriptor, std::string& text) {
  std::array<char, 1 << 16> chunk;
  const ssize_t count = read(descriptor, chunk.data(), chunk.size());
  if (count > 0) {
    text.append(chunk.data(), static_cast<std::size_t>(count));
  } else if (count == 0 || errno != EAGAIN) {
    close_once(descriptor);
  }
}

/// Prepares a child in a session of its own, with every signal at its default.
class Spawner {
 public:
  Spawner() {
    posix_spawn_file_actions_init(&actions_);
    posix_spawnattr_init(&attributes_);
    sigset_t every_signal;
    sigfillset(&every_signal);
    posix_spawnattr_setsigdefault(&attributes_, &every_signal);
    posix_spawnattr_setflags(&attributes_, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);
  }
  Spawner(const Spawner&) = delete;
  Spawner& operator=(const Spawner&) = delete;
  ~Spawner() {
    for (const int end : child_ends_) close(end);
    posix_spawnattr_destroy(&attributes_);
    posix_spawn_file_actions_destroy(&actions_);
  }

  /// Returns our end.
  int add_pipe(int stream) {
    std::array<int, 2> ends{};
    checked(pipe2(ends.data(), O_CLOEXEC), "pipe");
    if (stream == STDIN_FILENO) std::swap(ends[0], ends[1]);
    posix_spawn_file_actions_adddup2(&actions_, child_ends_.emplace_back(ends[1]), stream);
    return ends[0];
  }

  /// Returns our end.
  int add_terminal() {
    const int ours = checked(posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC), "open a terminal");
    checked(unlockpt(ours), "unlock a terminal");
    posix_spawn_file_actions_addopen(&actions_, STDIN_FILENO, ptsname(ours), O_RDWR, 0);
    posix_spawn_file_actions_adddup2(&actions_, STDIN_FILENO, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions_, STDIN_FILENO, STDERR_FILENO);
    return ours;
  }

  pid_t start(std::vector<std::string> words) {
    std::vector<char*> pointers;
    pointers.reserve(words.size() + 1);
    for (std::string& word : words) pointers.push_back(word.data());
    pointers.push_back(nullptr);
    pid_t id = 0;
    const int error = posix_spawnp(&id, pointers[0], &actions_, &attributes_, pointers.data(), environ);
    if (error != 0) throw std::system_error(error, std::generic_category(), "start " + words[0]);
    return id;
  }

 private:
  posix_spawn_file_actions_t actions_{};
  posix_spawnattr_t attributes_{};
  std::vector<int> child_ends_;
};

}  // namespace

nlohmann::json Outcome::json() const { return nlohmann::json::parse(out); }

std::vector<nlohmann::json> Outcome::json_lines() const { return json_lines_of(out); }

Process::Process(const std::vector<std::string>& command, const Launch& launch)
    : terminal_(launch.terminal), deadline_(std::time(nullptr) + launch.timeout_seconds) {
  std::vector<std::string> words = {
      "env",       "-C",         launch.folder.empty() ? folder_.path() : launch.folder,
      "NO_COLOR=", "TERM=xterm", "XDG_STATE_HOME=" + folder_.path()};
  for (const auto& [name, value] : launch.environment) words.emplace_back(name).append("=").append(value);
  words.insert(words.end(), command.begin(), command.end());

  Spawner spawner;
  if (terminal_) {
    out_ = spawner.add_terminal();
    in_ = checked(fcntl(out_, F_DUPFD_CLOEXEC, 0), "share a terminal");
  } else {
    in_ = spawner.add_pipe(STDIN_FILENO);
    out_ = spawner.add_pipe(STDOUT_FILENO);
    err_ = spawner.add_pipe(STDERR_FILENO);
  }
  fcntl(in_, F_SETFL, O_NONBLOCK);
  id_ = spawner.start(std::move(words));
}

Process::~Process() {
  if (id_ != 0) {
    kill(-id_, SIGKILL);
    waitpid(id_, nullptr, 0);
  }
  for (int* descriptor : {&in_, &out_, &err_}) close_once(*descriptor);
}

void Process::send(std::string_view input) {
  unsent_ += input;
  while (!unsent_.empty() && pump()) continue;
}

void Process::signal(int number) const {
  if (id_ != 0) kill(id_, number);
}

std::string Process::read_until(std::string_view text) {
  std::size_t found = 0;
  while ((found = outcome_.out.find(text, seen_)) == std::string::npos) {
    if (!pump()) {
      throw std::runtime_error("'" + std::string(text) + "' never came:\n" + outcome_.out + outcome_.err);
    }
  }
  const std::size_t start = std::exchange(seen_, found + text.size());
  return outcome_.out.substr(start, seen_ - start);
}

Outcome Process::finish() {
  if (id_ == 0) return outcome_;
  if (!terminal_) close_once(in_);
  while (pump()) continue;
  int status = 0;
  checked(waitpid(std::exchange(id_, 0), &status, 0), "wait");
  outcome_.status = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
  return outcome_;
}

bool Process::pump() {
  if (out_ < 0 && err_ < 0) return false;
  if (std::time(nullptr) > deadline_) throw std::runtime_error("it hangs:\n" + outcome_.out + outcome_.err);
  std::array<pollfd, 3> streams = {
      {{unsent_.empty() ? -1 : in_, POLLOUT, 0}, {out_, POLLIN, 0}, {err_, POLLIN, 0}}};
  poll(streams.data(), streams.size(), kPollMilliseconds);
  if (streams[0].revents != 0) {
    const ssize_t count = write(in_, unsent_.data(), unsent_.size());
    if (count >= 0 || errno != EAGAIN) unsent_.erase(0, count < 0 ? unsent_.size() : count);
  }
  if (streams[1].revents != 0) drain(out_, outcome_.out);
  if (streams[2].revents != 0) drain(err_, outcome_.err);
  return true;
}

std::string program_path() { return RINGSIDE_PROGRAM; }

std::vector<std::string> ringside_command(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), program_path());
  return arguments;
}

Outcome run_command(const std::vector<std::string>& command, std::string_view input, const Launch& launch) {
  Process process(command, launch);
  process.send(input);
  return process.finish();
}

Outcome run_ringside(const std::vector<std::string>& arguments, std::string_view input,
                     const Launch& launch) {
  return run_command(ringside_command(arguments), input, launch);
}

}  // namespace ringside::test
