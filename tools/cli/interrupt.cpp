#include "tools/cli/interrupt.hpp"

#include <poll.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>

#include "tools/cli/command.hpp"

namespace ringside::cli {
namespace {

/// Not two, because `timeout` and job runners send one signal to the process and one to its group.
constexpr int kSignalsToQuit = 3;

/// How soon a wait notices a signal that went to another thread.
constexpr int kPollMilliseconds = 50;

std::atomic<int> signals_received = 0;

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

}  // namespace ringside::cli
