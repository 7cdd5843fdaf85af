#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <nlohmann/json.hpp>

#include "engine/text.hpp"
#include "tools/cli/options.hpp"
#include "tools/cli/output.hpp"
#include "tools/cli/positions.hpp"
#include "tools/io/files.hpp"
#include "tools/web/api.hpp"
#include "tools/web/guard.hpp"
#include "tools/web/server.hpp"

namespace ringside {
namespace {

constexpr int kDefaultPort = 8642;
constexpr int kMaxPort = 65535;
constexpr int kMaxSearches = 64;
constexpr double kLeastSeconds = 0.001;

web::Settings read_settings(const cli::Arguments& arguments) {
  web::Settings settings;
  settings.searches =
      static_cast<int>(arguments.integer("searches", 1, kMaxSearches).value_or(settings.searches));
  settings.threads = cli::read_threads(arguments);
  settings.hash_mib = cli::read_hash(arguments);
  settings.move_seconds =
      arguments.number("time", kLeastSeconds, cli::kMaxSeconds).value_or(settings.move_seconds);
  settings.max_seconds = arguments.number("max-time", kLeastSeconds, cli::kMaxSeconds)
                             .value_or(std::max(settings.max_seconds, settings.move_seconds));
  settings.seed = cli::given_seed(arguments);
  settings.folder = io::state_folder() + "/browser";
  return settings;
}

/// The part of the address that opens the page on what the flags describe.
std::string first_view(const cli::Arguments& arguments) {
  const GameState state = cli::read_state(arguments);
  std::string query = fmt::format("game={}&setup_rows={}", state.game(), state.variant().setup_rows);
  if (state.variant().allow_null_moves) query += "&allow_null_moves=1";
  if (!arguments.has("position") && !arguments.has("moves")) {
    return arguments.has("game") || state.variant() != Variant{} ? "#/play?" + query : "";
  }
  query += fmt::format("&position={}&moves={}", state.start(), join(state.moves(), ","));
  std::ranges::replace(query, ' ', '+');
  return "#/analysis?" + query;
}

std::string address_in_url(const std::string& address) {
  if (address == "0.0.0.0" || address == "::") return "localhost";
  return address.find(':') == std::string::npos ? address : '[' + address + ']';
}

/// Does nothing without a desktop. The address has been printed, so a failure needs no word.
void open_browser(std::string url) {
  if (!std::getenv("DISPLAY") && !std::getenv("WAYLAND_DISPLAY")) return;
  std::string program = "xdg-open";
  const std::array<char*, 3> words = {program.data(), url.data(), nullptr};
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t signals;
  sigfillset(&signals);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  // A session of its own, so that our Ctrl-C does not close the browser.
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);
  pid_t child = 0;
  if (posix_spawnp(&child, program.c_str(), nullptr, &attributes, words.data(), environ) == 0) {
    std::thread([child] { waitpid(child, nullptr, 0); }).detach();
  }
  posix_spawnattr_destroy(&attributes);
}

int run(const cli::Arguments& arguments) {
  const std::string address(trim(arguments.text("host").value_or("127.0.0.1")));
  if (address.empty()) throw InputError("--host needs an address");
  const auto port = static_cast<int>(arguments.integer("port", 0, kMaxPort).value_or(kDefaultPort));
  const std::string view = first_view(arguments);
  web::Site site(read_settings(arguments));

  const auto announce = [&](int bound) {
    const std::string url = fmt::format("http://{}:{}/{}", address_in_url(address), bound, view);
    if (!web::is_loopback(address)) cli::warn("anyone who can reach this port can see and change your games");
    if (arguments.has("json")) return cli::print_json({{"url", url}, {"port", bound}});
    cli::print_line("Ringside is at " + url);
    cli::note("Press Ctrl-C to stop. Games are kept in " + site.settings.folder);
    if (cli::output_is_terminal() && !arguments.has("no-open")) open_browser(url);
  };
  web::serve({address, port, arguments.texts("allow-host"),
              [&](const web::Request& request) { return site.answer(request); }, announce});
  return cli::kSuccess;
}

}  // namespace

cli::Command serve_command() {
  const cli::Flags own = {
      {"port", "N", fmt::format("The port to listen on; 0 picks a free one (default: {})", kDefaultPort)},
      {"host", "ADDRESS", "The address to listen on (default: 127.0.0.1, this machine alone)"},
      {"allow-host", "NAME", "A further name by which browsers may ask for the server", true},
      {"no-open", "", "Do not open a browser"},
      {"time", "SECONDS", "The most that the computer takes over a move (default: 2)"},
      {"max-time", "SECONDS", "The most that any search or review takes (default: 60)"},
      {"searches", "N", "How many searches run at once; the others wait (default: 2)"}};
  return {.name = "serve",
          .summary = "Play and analyse in a browser",
          .flags = own + cli::position_flags() + cli::threads_flag() + cli::hash_flag() + cli::seed_flag() +
                   cli::json_flag(),
          .details =
              "The page is built into the program and needs no network. Games are saved after every move. "
              "With --position or --moves, the address that is printed opens the analysis board there.",
          .examples = {"ringside serve", "ringside serve --port 0 --game rushi"},
          .run = run};
}

}  // namespace ringside
