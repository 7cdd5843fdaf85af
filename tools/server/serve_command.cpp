#include <fmt/core.h>

#include <algorithm>

#include "engine/error.hpp"
#include "engine/text.hpp"
#include "tools/cli/flags.hpp"
#include "tools/cli/output.hpp"
#include "tools/cli/positions.hpp"
#include "tools/server/folder_storage.hpp"
#include "tools/server/host_guard.hpp"
#include "tools/server/server.hpp"
#include "tools/server/thread_jobs.hpp"
#include "tools/system/child_process.hpp"
#include "tools/system/files.hpp"
#include "tools/system/machine.hpp"

namespace ringside {
namespace {

constexpr int kDefaultPort = 8642;
constexpr int kMaxPort = 65535;
constexpr int kDefaultSearches = 2;
constexpr int kMaxSearches = 64;
constexpr double kLeastSeconds = 0.001;

ApiSettings read_api_settings(const Arguments& arguments) {
  ApiSettings settings;
  settings.threads = read_threads(arguments);
  settings.hash_mib = read_hash(arguments);
  settings.move_seconds =
      arguments.number("time", kLeastSeconds, kMaxSeconds).value_or(settings.move_seconds);
  settings.max_seconds = arguments.number("max-time", kLeastSeconds, kMaxSeconds)
                             .value_or(std::max(settings.max_seconds, settings.move_seconds));
  settings.next_seed = [seed = given_seed(arguments)] { return seed ? *seed : fresh_seed(); };
  return settings;
}

/// The part of the address that opens the page on what the flags describe.
std::string first_view(const Arguments& arguments) {
  const GameState state = read_state(arguments);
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

int run_serve(const Arguments& arguments) {
  const std::string address(trim(arguments.text("host").value_or("127.0.0.1")));
  if (address.empty()) throw InputError("--host needs an address");
  const auto port = static_cast<int>(arguments.integer("port", 0, kMaxPort).value_or(kDefaultPort));
  const std::string view = first_view(arguments);
  const ApiSettings settings = read_api_settings(arguments);
  const auto searches =
      static_cast<int>(arguments.integer("searches", 1, kMaxSearches).value_or(kDefaultSearches));
  const std::string folder = state_folder() + "/browser";
  FolderStorage storage(folder);
  ThreadJobs jobs(searches);

  const auto announce = [&](int bound) {
    const std::string url = fmt::format("http://{}:{}/{}", address_in_url(address), bound, view);
    if (!is_loopback(address)) warn("anyone who can reach this port can see and change your games");
    if (arguments.has("json")) return print_json({{"url", url}, {"port", bound}});
    print_line("Ringside is at " + url);
    note("Press Ctrl-C to stop. Games are kept in " + printable(folder));
    if (output_is_terminal() && !arguments.has("no-open")) open_browser(url);
  };
  serve({settings, storage, jobs}, {address, port, arguments.texts("allow-host"), announce});
  return kSuccess;
}

}  // namespace

Command serve_command() {
  const Flags own = {
      {"port", "N", fmt::format("The port to listen on; 0 picks a free one (default: {})", kDefaultPort)},
      {"host", "ADDRESS", "The address to listen on (default: 127.0.0.1, this machine alone)"},
      {"allow-host", "NAME", "A further name by which browsers may ask for the server", true},
      {"no-open", "", "Do not open a browser"},
      {"time", "SECONDS", "The most that the computer takes over a move (default: 2)"},
      {"max-time", "SECONDS", "The most that any search or review takes (default: 60)"},
      {"searches", "N", "How many searches run at once; the others wait (default: 2)"}};
  return {.name = "serve",
          .summary = "Play and analyse in a browser",
          .flags = own + position_flags() + threads_flag() + hash_flag() + seed_flag() + json_flag(),
          .details =
              "The page is built into the program and needs no network. Games are saved after every move. "
              "With --position or --moves, the address that is printed opens the analysis board there.",
          .examples = {"ringside serve", "ringside serve --port 0 --game rushi"},
          .run = run_serve};
}

}  // namespace ringside
