#pragma once

#include <functional>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include "tools/match/players/player.hpp"
#include "tools/system/child_process.hpp"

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
  StopToken cancelled;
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
  Client(const PlayerSpec& spec, const Patience& patience, std::function<void(std::string_view)> log = {});

  bool lists_option(std::string_view name) const { return options_.contains(std::string(name)); }
  /// Its banner, its `id` lines, and its remarks up to the end of its first search.
  const std::vector<std::string>& says() const { return says_; }

  void set_option(std::string_view name, std::string_view value);
  void send(std::string_view command);

  /// Waits for `readyok`. Of all that comes before it, returns only the first refusal or failure.
  std::optional<std::string> synchronize(const Patience& patience);

  /// Sends `go_command` and waits for `bestmove`.
  Answer search(std::string_view go_command, const Patience& patience);

  bool has_searched() const { return has_searched_; }
  /// Gives the engine a moment to leave by itself.
  void quit();

 private:
  using Words = std::vector<std::string>;

  /// Shows `visit` each line up to and including the one that begins with `last_word`.
  void read_until(std::string_view last_word, const Patience& patience,
                  const std::function<void(const Words&)>& visit);

  void hear(const Words& words);
  void log(char direction, std::string_view line) const;

  ChildProcess process_;
  std::function<void(std::string_view)> log_;
  std::string label_;  ///< tells this run of the engine from others in the log
  std::vector<std::string> says_;
  bool has_searched_ = false;
  std::set<std::string> options_;
};

}  // namespace ringside::ugi
