#pragma once

namespace ringside::cli {

/// From now on Ctrl-C, SIGTERM and SIGHUP set `interrupted()` and make a blocking call in the thread that
/// gets them fail with EINTR. A third one ends the program at once. SIGPIPE and SIGXFSZ are ignored, so
/// the write fails instead; whoever spawns a process should restore them for it.
/// `run_program` calls this, and turns the status of an interrupted command into 130.
void catch_signals();

/// Any thread may ask.
bool interrupted();

/// Waits until the descriptor has input or has ended. Returns false if `interrupted()` came first.
bool wait_for_input(int descriptor);

}  // namespace ringside::cli
