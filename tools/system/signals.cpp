#include "tools/system/signals.hpp"

#include <poll.h>
#include <unistd.h>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <mutex>

namespace ringside {
namespace {

/// Not two, because `timeout` and job runners send one signal to the process and one to its group.
constexpr int kSignalsToQuit = 3;

/// How soon a wait notices a signal that went to another thread.
constexpr int kPollMilliseconds = 50;

std::atomic<int> signals_received = 0;
std::atomic<bool> finish_signalled = false;

sigset_t continue_signal() {
  sigset_t set;
  sigemptyset(&set);
  sigaddset(&set, SIGCONT);
  return set;
}

void on_signal(int /*number*/) {
  if (++signals_received >= kSignalsToQuit) _exit(kInterrupted);
}

}  // namespace

void catch_signals() {
  struct sigaction action {};
  action.sa_handler = on_signal;
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
  const bool under_nohup = std::signal(SIGHUP, SIG_IGN) == SIG_IGN;
  if (!under_nohup) sigaction(SIGHUP, &action, nullptr);
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  const sigset_t blocked = continue_signal();
  pthread_sigmask(SIG_BLOCK, &blocked, nullptr);
}

bool interrupted() { return signals_received > 0; }

bool wait_for_input(int descriptor) {
  while (!interrupted()) {
    pollfd request{descriptor, POLLIN, 0};
    const int ready = poll(&request, 1, kPollMilliseconds);
    if (ready > 0 || (ready < 0 && errno != EINTR)) return true;
  }
  return false;
}

void catch_finish_signal() {
  std::signal(SIGUSR1, [](int /*number*/) { finish_signalled = true; });
}

bool asked_to_finish() { return finish_signalled; }

// A handler might run on another thread only after this one had read its clock. A pending signal is seen at
// once.
int suspensions() {
  static std::mutex mutex;
  static int count = 0;
  const std::lock_guard lock(mutex);
  const sigset_t awaited = continue_signal();
  const timespec no_time{};
  return count += sigtimedwait(&awaited, nullptr, &no_time) == SIGCONT ? 1 : 0;
}

}  // namespace ringside
