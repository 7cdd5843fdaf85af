#include <future>

#include "tools/cli/interrupt.hpp"
#include "tools/cli/options.hpp"
#include "tools/io/text_reader.hpp"
#include "tools/ugi/server.hpp"

namespace ringside {
namespace {

constexpr std::size_t kMaxCommandBytes = io::kMib / 4;

/// Closes the inbox however a thread's work ends, so that the other thread does not wait for it.
struct Closer {
  ~Closer() { inbox.close(); }

  ugi::Inbox& inbox;
};

std::optional<ugi::Message> next_message(io::TextReader& input) {
  try {
    const std::optional<io::TextLine> line = input.next_content();
    return line ? std::optional(ugi::Message::parse(line->text)) : std::nullopt;
  } catch (const io::BadLine& error) {
    return ugi::Message{.fault = error.cause};
  }
}

void read_commands(ugi::Inbox& inbox) {
  const Closer closer{inbox};
  io::TextReader input("-", kMaxCommandBytes);
  while (!cli::interrupted()) {
    const std::optional<ugi::Message> message = next_message(input);
    if (!message || !inbox.post(*message) || message->word == "quit") return;
  }
}

ugi::EngineOptions read_options(const cli::Arguments& arguments) {
  ugi::EngineOptions options{.game = std::string(cli::read_game(arguments)),
                             .variant = cli::read_variant(arguments),
                             .limits = cli::read_limits(arguments, std::nullopt)};
  options.player.threads = cli::read_threads(arguments);
  options.player.hash_mib = cli::read_hash(arguments);
  for (const char* name : {"algorithm", "net"}) {
    if (const auto value = arguments.text(name)) options.set(name, *value);
  }
  return options;
}

int run(const cli::Arguments& arguments) {
  const ugi::EngineOptions options = read_options(arguments);
  const std::uint64_t seed = cli::read_seed(arguments);
  ugi::Inbox inbox;

  // The reading stays on the main thread, whose wait a signal cuts short.
  std::future<bool> served = std::async(std::launch::async, [&] {
    const Closer closer{inbox};
    return ugi::serve(inbox, options, seed);
  });
  read_commands(inbox);
  return served.get() ? cli::kSuccess : cli::kFailure;
}

}  // namespace

cli::Command ugi_command() {
  return {
      .name = "ugi",
      .summary = "Speak the Universal Gygès Interface",
      .flags =
          cli::game_flags() + cli::algorithm_flag() + cli::limit_flags("until 'stop'") + cli::search_flags(),
      .details =
          "Reads commands on standard input, as a front end or a match runner sends them. The flags give the "
          "options their first values. The program ringside-ugi is the same, for front ends that pass no "
          "arguments.",
      .examples = {"ringside ugi", "ringside ugi --time 1 --threads 2"},
      .run = run};
}

}  // namespace ringside
