#pragma once

namespace ringside {

/// The exit status after Ctrl-C.
inline constexpr int kInterrupted = 130;

/// From now on Ctrl-C, SIGTERM and SIGHUP set `interrupted()` and make a blocking call in the thread that
/// gets them fail with EINTR. A third one ends the program at once. SIGPIPE and SIGXFSZ are ignored, so
/// the write fails instead; whoever spawns a process should restore them for it.
/// SIGCONT is blocked, for `suspensions`, so this must come before any thread is started.
void catch_signals();

/// Any thread may ask.
bool interrupted();

/// Waits until the descriptor has input or has ended. Returns false if `interrupted()` came first.
bool wait_for_input(int descriptor);

/// From now on SIGUSR1 sets `asked_to_finish()`, and disturbs no blocking call that can be restarted.
void catch_finish_signal();
bool asked_to_finish();

/// Grows whenever the process goes on after Ctrl-Z or SIGSTOP. Any thread may ask.
int suspensions();

}  // namespace ringside
