
#include "tools/cli/flags.hpp"
#include "tools/cli/ugi/engine_session.hpp"

namespace ringside {
namespace {

int run_ugi(const Arguments& arguments) {
  ugi::EngineOptions options{.game = std::string(read_game(arguments)),
                             .variant = read_variant(arguments),
                             .limits = read_limits(arguments, std::nullopt)};
  options.player.threads = read_threads(arguments);
  options.player.hash_mib = read_hash(arguments);
  for (const char* name : {"algorithm", "net"}) {
    if (const auto value = arguments.text(name)) options.set(name, *value);
  }
  return ugi::run_engine(options, read_seed(arguments)) ? kSuccess : kFailure;
}

}  // namespace

Command ugi_command() {
  return {
      .name = "ugi",
      .summary = "Speak the Universal Gygès Interface",
      .flags = game_flags() + algorithm_flag() + limit_flags("until 'stop'") + search_flags(),
      .details =
          "Reads commands on standard input, as a front end or a match runner sends them. The flags give the "
          "options their first values. The program ringside-ugi is the same, for front ends that pass no "
          "arguments.",
      .examples = {"ringside ugi", "ringside ugi --time 1 --threads 2"},
      .run = run_ugi};
}

}  // namespace ringside
