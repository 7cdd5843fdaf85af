#include "tools/ugi/server.hpp"

#include <fmt/core.h>
#include <poll.h>
#include <unistd.h>

#include "engine/text.hpp"
#include "tools/cli/interrupt.hpp"
#include "tools/cli/numbers.hpp"
#include "tools/cli/options.hpp"
#include "tools/io/descriptor.hpp"
#include "tools/io/stopwatch.hpp"
#include "tools/ugi/posed_position.hpp"
#include "tools/ugi/thinker.hpp"

namespace ringside::ugi {
namespace {

/// What a search without limits gets when no `stop` can come.
constexpr double kUnattendedSeconds = 1;

bool output_is_unread() {
  pollfd output{STDOUT_FILENO, 0, 0};
  return poll(&output, 1, 0) > 0;
}

/// What follows `go`.
std::optional<Clock> parse_clock(std::string_view text) {
  const std::vector<std::string> words = split(plain_text(text), " ");
  if (words.empty()) return std::nullopt;
  if (lower_case(words[0]) != "clock" || words.size() < 2 || words.size() > 3) {
    throw InputError("go takes nothing, or 'clock SECONDS [INCREMENT]'");
  }
  return Clock{cli::parse_number(words[1], "the clock", 0, cli::kMaxSeconds),
               words.size() > 2 ? cli::parse_number(words[2], "the increment", 0, cli::kMaxSeconds) : 0};
}

class Server {
 public:
  Server(Inbox& inbox, const EngineOptions& options, std::uint64_t seed)
      : inbox_(inbox), options_(options), thinker_(seed), position_(std::in_place, "start", options) {}

  bool run() {
    say("Ringside " RINGSIDE_VERSION " UGI engine");
    while (heard_ && !cli::interrupted()) {
      const std::optional<Message> message = inbox_.take();
      if (!message || message->word == "quit") break;
      attempt([&] { obey(*message); });
    }
    return heard_;
  }

 private:
  /// Never throws, since a search calls it.
  void say(const std::string& line) { heard_ = heard_ && io::write_all(STDOUT_FILENO, line + '\n'); }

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
      attempt([&] { thinker_.prepare(options_); });
      say("readyok");
    } else if (message.word == "setoption") {
      set_option(Message::parse(message.rest));
    } else if (message.word == "setpos") {
      position_.reset();  // a move for the position before would look like an answer
      position_.emplace(message.rest, options_);
    } else if (message.word == "newgame") {
      thinker_.new_game(message.rest.empty() ? cli::fresh_seed() : cli::parse_seed(message.rest, "the seed"));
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

  void go(std::string_view arguments) {
    if (!position_) throw InputError("there is no position, since the last setpos failed");
    const PosedPosition& position = *position_;
    if (position.state().ending()) throw InputError("the game is over");
    SearchRequest request{.limits = options_.limits};
    request.limits.clock = parse_clock(arguments);
    request.limits.cancelled = [this, endless = !request.limits.any(), watch = Stopwatch()] {
      return must_stop(endless && watch.seconds() > kUnattendedSeconds);
    };
    request.on_progress = [&](const SearchReport& report) { say(position.info_line(report)); };
    const SearchReport report = thinker_.think(position.state(), options_, request);
    say(position.info_line(report));
    say(position.bestmove_line(report));
  }

  /// Also answers `isready` during the search.
  bool must_stop(bool waits_for_stop) {
    const Inbox::News news = inbox_.look_ahead();
    for (int ping = 0; ping < news.pings; ++ping) say("readyok");
    if (news.quiet && output_is_unread()) heard_ = false;
    return news.stop || (news.quiet && waits_for_stop) || !heard_ || cli::interrupted();
  }

  Inbox& inbox_;
  EngineOptions options_;
  Thinker thinker_;
  std::optional<PosedPosition> position_;
  bool heard_ = true;  ///< someone still reads our output
};

}  // namespace

bool serve(Inbox& inbox, const EngineOptions& options, std::uint64_t seed) {
  return Server(inbox, options, seed).run();
}

}  // namespace ringside::ugi
