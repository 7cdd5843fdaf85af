#include "tools/cli/ugi/engine_session.hpp"

#include <fmt/core.h>
#include <poll.h>
#include <unistd.h>
#include <future>

#include "tools/cli/ugi/inbox.hpp"
#include "tools/cli/ugi/posed_position.hpp"
#include "tools/match/players/player_spec.hpp"
#include "tools/support/stopwatch.hpp"
#include "tools/system/files.hpp"
#include "tools/system/machine.hpp"
#include "tools/system/signals.hpp"

namespace ringside::ugi {
namespace {

/// What a search without limits gets when no `stop` can come.
constexpr double kUnattendedSeconds = 1;

constexpr Variety kRandomized{.lines = 4, .margin = 0.02};

bool output_is_unread() {
  pollfd output{STDOUT_FILENO, 0, 0};
  return poll(&output, 1, 0) > 0;
}

/// What follows `go`.
std::optional<Clock> parse_go(std::string_view text) {
  const std::vector<std::string> words = split(plain_text(text), " ");
  if (words.empty()) return std::nullopt;
  if (lower_case(words[0]) != "clock" || words.size() < 2 || words.size() > 3) {
    throw InputError("go takes nothing, or 'clock SECONDS [INCREMENT]'");
  }
  return Clock{parse_number(words[1], "the clock", 0, kMaxSeconds),
               words.size() > 2 ? parse_number(words[2], "the increment", 0, kMaxSeconds) : 0};
}

class EngineSession {
 public:
  EngineSession(Inbox& inbox, const EngineOptions& options, std::uint64_t seed)
      : inbox_(inbox), options_(options), seed_(seed), position_(std::in_place, "start", options) {}

  bool run() {
    say("Ringside " RINGSIDE_VERSION " UGI engine");
    while (heard_ && !interrupted()) {
      const std::optional<Message> message = inbox_.take();
      if (!message || message->word == "quit") break;
      attempt([&] { obey(*message); });
    }
    return heard_;
  }

 private:
  /// Never throws, since a search calls it.
  void say(const std::string& line) { heard_ = heard_ && write_all(STDOUT_FILENO, line + '\n'); }

  /// Reports an error of the action, and says whether there was none.
  bool attempt(const std::function<void()>& action) {
    try {
      action();
      return true;
    } catch (const std::bad_alloc&) {
      say(fmt::format("{} out of memory; try a smaller hash", kErrorPrefix));
    } catch (const std::runtime_error& error) {
      say(fmt::format("{} {}", kErrorPrefix, printable(error.what())));
    }
    return false;
  }

  void obey(const Message& message) {
    if (message.fault) throw InputError(*message.fault);
    if (message.word == "ugi") {
      identify();
    } else if (message.word == "isready") {
      attempt([&] { player(); });
      say("readyok");
    } else if (message.word == "setoption") {
      set_option(Message::parse(message.rest));
    } else if (message.word == "setpos") {
      position_.reset();  // a move for the position before would look like an answer
      position_.emplace(message.rest, options_);
    } else if (message.word == "newgame") {
      seed_ = message.rest.empty() ? fresh_seed() : parse_seed(message.rest, "the seed");
      if (player_) player_->new_game(seed_);
    } else if (message.word == "go") {
      if (!attempt([&] { go(message.rest); })) say("bestmove null score 0 time 0.000");
    } else if (message.word != "stop") {
      throw InputError("unknown command " + quote(message.word));
    }
  }

  void identify() {
    say("id name Ringside " RINGSIDE_VERSION);
    say("id author the Ringside project");
    for (const std::string_view name : kOptionNames) say(fmt::format("option {}", name));
    say("ugiok");
  }

  void set_option(const Message& option) {
    options_.set(option.word, option.rest);
    if (option.word == "game" && (!position_ || position_->state().game() != options_.game)) {
      position_.emplace("start", options_);
    }
  }

  /// Its tables last until a new game, or until the options call for others.
  Player& player() {
    const std::string wanted = options_.game + ',' + player_settings(options_.player);
    if (!player_ || wanted != made_for_) {
      player_.reset();  // the old tables go first, to stay within the hash size
      player_ = make_player(options_.player, options_.game);
      player_->new_game(seed_);
      made_for_ = wanted;
    }
    return *player_;
  }

  void go(std::string_view arguments) {
    if (!position_) throw InputError("there is no position, since the last setpos failed");
    const PosedPosition& position = *position_;
    if (position.state().ending()) throw InputError("the game is over");
    Turn turn{.clock = parse_go(arguments), .limits = options_.limits};
    if (options_.randomize) turn.variety = kRandomized;
    turn.cancelled = [this, endless = !turn.clock && !options_.limits.any(), watch = Stopwatch()] {
      return must_stop(endless && watch.seconds() > kUnattendedSeconds);
    };
    turn.on_progress = [&](const SearchReport& report) { say(position.info_line(report)); };

    turn.advice = !position.state().in_setup();  // a front end expects a search to its limits
    const Decision decision = player().choose(position.state(), turn);
    const Line line{decision.score.value_or(Score::draw()),
                    decision.pv.empty() ? std::vector{decision.move} : decision.pv};
    const SearchReport report{{line}, decision.depth, decision.nodes, decision.seconds};
    say(position.info_line(report));
    say(position.bestmove_line(report));
  }

  /// Also answers `isready` during the search.
  bool must_stop(bool waits_for_stop) {
    const Inbox::News news = inbox_.look_ahead();
    for (int ping = 0; ping < news.pings; ++ping) say("readyok");
    if (news.quiet && output_is_unread()) heard_ = false;
    return news.stop || (news.quiet && waits_for_stop) || !heard_ || interrupted();
  }

  Inbox& inbox_;
  EngineOptions options_;
  std::uint64_t seed_;
  std::unique_ptr<Player> player_;
  std::string made_for_;  ///< the game and settings of the player
  std::optional<PosedPosition> position_;
  bool heard_ = true;  ///< someone still reads our output
};

constexpr std::size_t kMaxCommandBytes = kMib / 4;

/// Closes the inbox however a thread's work ends, so that the other thread does not wait for it.
struct Closer {
  ~Closer() { inbox.close(); }

  Inbox& inbox;
};

std::optional<Message> next_message(TextReader& input) {
  try {
    const std::optional<TextLine> line = input.next_content();
    return line ? std::optional(Message::parse(line->text)) : std::nullopt;
  } catch (const BadLine& error) {
    return Message{.fault = error.cause};
  }
}

void read_commands(Inbox& inbox) {
  const Closer closer{inbox};
  TextReader input = open_text("-", kMaxCommandBytes);
  while (!interrupted()) {
    const std::optional<Message> message = next_message(input);
    if (!message || !inbox.post(*message) || message->word == "quit") return;
  }
}

}  // namespace

bool run_engine(const EngineOptions& options, std::uint64_t seed) {
  Inbox inbox;

  // The reading stays on the main thread, whose wait a signal cuts short.
  std::future<bool> served = std::async(std::launch::async, [&] {
    const Closer closer{inbox};
    return EngineSession(inbox, options, seed).run();
  });
  read_commands(inbox);
  return served.get();
}

}  // namespace ringside::ugi
