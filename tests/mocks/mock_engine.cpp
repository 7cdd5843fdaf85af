// An engine that speaks plain UGI and misbehaves on request:
//
//     mock_engine BEHAVIOUR LOG
//
// It adds "start" and each command to LOG, and holds a shared lock on that file for as long as it or a
// process of its own lives. A behaviour that ends with "-once" applies only until LOG holds a `go`.
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <csignal>
#include <functional>
#include <iostream>
#include <map>

#include "tools/match/players/ugi_notation.hpp"
#include "tools/system/files.hpp"

namespace ringside {
namespace {

/// If a test fails to end the mock, it still goes away.
constexpr unsigned kLifetimeSeconds = 300;

void say(const std::string& line) { write_all(STDOUT_FILENO, line + '\n'); }

[[noreturn]] void hang() {
  alarm(kLifetimeSeconds);
  for (;;) pause();
}

void flood(int stream, const std::string& text, int times) {
  while (times-- > 0 && write_all(stream, text)) continue;
}

/// The first move that leaves the board as it was, or the first that does not.
std::string first_move(const std::string& board, bool null_move) {
  const GameState state("gyges", {.allow_null_moves = true}, board);
  std::string unchanged = state.position().value_or("");
  unchanged.back() = 'n';
  for (const LegalMove& move : state.legal_moves()) {
    if ((move.position == unchanged) == null_move) return ugi::numbered_move(state, move.move);
  }
  return "null";
}

void play(const std::string& board) {
  const std::string move = first_move(board, false);
  say("info ply 3 bestmove " + move + " score 12.000 nodes 77 nps 1 time 0.001 pv " + move + " \r");
  say("bestmove " + move + " score 12.000 time 0.001\r");
}

void crash() {
  write_all(STDERR_FILENO, "the mock gives up\n");
  _exit(3);
}

/// Starts a process that shares the mock's pipes and will not be asked to leave.
void start_helper() {
  std::signal(SIGTERM, SIG_IGN);
  std::signal(SIGHUP, SIG_IGN);
  if (fork() == 0) hang();
}

void answer_go(const std::string& behaviour, const std::string& board) {
  const std::string long_line = "info string " + std::string(kMib / 16, 'x');
  const std::map<std::string, std::function<void()>> instead = {
      {"crash", crash},
      {"killed", [] { raise(SIGKILL); }},
      {"crash-leaving-helper", [] { start_helper(), crash(); }},
      {"hang", hang},
      {"hang-with-helper", [] { start_helper(), hang(); }},
      {"flood", [&] { flood(STDOUT_FILENO, long_line + '\n', 10'000); }},
      {"flood-one-line", [&] { flood(STDOUT_FILENO, long_line, 10'000); }},
      {"flood-errors", [&] { flood(STDERR_FILENO, long_line, 20), play(board); }},
      {"illegal", [] { say("bestmove 35|0"); }},
      {"garbage", [] { say("bestmove \xFF\x1B[31m<b> score nan"); }},
      {"empty-move", [] { say("bestmove"); }},
      {"null-move", [&] { say("bestmove " + first_move(board, true)); }},
      {"no-move", [] { say("bestmove null score 0 time 0"); }},
      {"answer-twice", [&] { play(board), say("bestmove 35|0"); }},
      {"wait-for-stop", [] {}}};
  const auto found = instead.find(behaviour);
  if (found == instead.end()) return play(board);
  found->second();
}

void answer_option(const std::string& behaviour, const std::string& line) {
  if (line.starts_with("setoption colour")) say("Unknown Command: '" + line + "'");
  if (line.starts_with("setoption weightsPath")) say("info string weight load failed: no such file");
  if (line.starts_with("setoption maxTime") && behaviour == "no-time-limit")
    say("Unknown Command: '" + line + "'");
}

void run(std::string behaviour, const std::string& log_path) {
  const Descriptor log(open(log_path.c_str(), O_WRONLY | O_CREAT | O_APPEND, 0600));
  flock(log.get(), LOCK_SH);
  if (behaviour.ends_with("-once")) {
    const bool done = open_text(log_path).rest().find("\ngo\n") != std::string::npos;
    behaviour = done ? "fair" : behaviour.substr(0, behaviour.rfind('-'));
  }
  write_all(log.get(), "start\n");
  if (behaviour == "crash-at-start") crash();
  say("A banner: the search for a network failed");
  std::string board;
  for (std::string line; std::getline(std::cin, line) && line != "quit";) {
    write_all(log.get(), line + '\n');
    if (line == "ugi") say("id name Mock\noption maxPly\noption maxTime");
    if (line == "ugi") say(behaviour == "no-node-limit" ? "ugiok" : "option maxNodes\nugiok");
    if (line.starts_with("setoption")) answer_option(behaviour, line);
    if (line == "go") say("info string classical evaluation enabled");
    if (line == "isready") say("readyok");
    if (line.starts_with("setpos data ")) board = line.substr(line.rfind(' ') + 1);
    if (line == "go") answer_go(behaviour, board);
    if (line == "stop") play(board);
  }
  if (behaviour == "ignore-quit") start_helper(), hang();
}

}  // namespace
}  // namespace ringside

int main(int argc, char** argv) try {
  if (argc != 3) return 2;
  ringside::run(argv[1], argv[2]);
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
