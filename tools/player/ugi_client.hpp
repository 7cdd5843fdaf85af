#pragma once

#include <functional>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include "tools/player/child_process.hpp"
#include "tools/player/player.hpp"

namespace ringside::ugi {

/// An engine has done something that loses the game. The message says what, without a subject: "exited
/// with status 3".
class EngineFailure : public std::runtime_error {
 public:
  EngineFailure(Reason why, const std::string& what) : std::runtime_error(what), reason(why) {}

  Reason reason;
};

/// How long to wait for an answer.
struct Patience {
  double seconds = 0;
  std::optional<double> stop_after;  ///< when to remind the engine of its time
  std::function<bool()> cancelled;
};

/// The end of one search, as the engine gave it.
struct Answer {
  std::string move;
  std::optional<double> score;
  int depth = 0;
  std::uint64_t nodes = 0;
};

/// One run of an outside engine. Whatever waits for the engine throws `EngineFailure`, after which the
/// engine must not be used again.
class Client {
 public:
  /// Starts the engine and waits for `ugiok`. Throws `InputError` if there is nothing to start.
  Client(const PlayerSpec& spec, const Patience& patience);

  bool lists_option(std::string_view name) const { return options_.contains(std::string(name)); }
  void set_option(std::string_view name, std::string_view value);
  void send(std::string_view command) { process_.send_line(command); }

  /// Waits for `readyok`. Of all that comes before it, returns only the first error that the engine reports.
  std::optional<std::string> synchronize(const Patience& patience);

  /// Sends `go_command` and waits for `bestmove`.
  Answer search(std::string_view go_command, const Patience& patience);

  /// Gives the engine a moment to leave by itself.
  void quit();

 private:
  using Words = std::vector<std::string>;

  /// Shows `visit` each line up to and including the one that begins with `last_word`.
  void read_until(std::string_view last_word, const Patience& patience,
                  const std::function<void(const Words&)>& visit);

  ChildProcess process_;
  std::set<std::string> options_;
};

}  // namespace ringside::ugi
