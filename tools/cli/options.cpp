#include "tools/cli/options.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <random>

#include "engine/text.hpp"
#include "search/core/parallel.hpp"
#include "search/library/searcher.hpp"
#include "tools/cli/cpu_quota.hpp"
#include "tools/cli/interrupt.hpp"
#include "tools/cli/numbers.hpp"
#include "tools/io/descriptor.hpp"
#include "tools/io/files.hpp"
#include "tools/io/text_reader.hpp"

namespace ringside::cli {
namespace {

constexpr double kMinSeconds = 0.0001;
constexpr std::int64_t kMaxNodes = 1'000'000'000'000'000'000;
constexpr std::size_t kMaxNetworkBytes = 64 * io::kMib;
constexpr int kSeedBits = 53;

}  // namespace

Flags json_flag() { return {{"json", "", "Print only JSON on standard output"}}; }

Flags game_flags() {
  return {{"game", join(game_names(), "|"), "The game (default: that of the position or file, else gyges)"},
          {"setup-rows", "1|2", "Gygès: the rows that a set-up may use (default: 2)"},
          {"allow-null-moves", "", "Gygès: allow moves that leave the board as it was"}};
}

std::string_view read_game(const Arguments& arguments, std::string_view fallback) {
  return parse_game_name(arguments.text("game").value_or(std::string(fallback)));
}

Variant read_variant(const Arguments& arguments, Variant fallback) {
  return {static_cast<std::uint8_t>(arguments.integer("setup-rows", 1, 2).value_or(fallback.setup_rows)),
          fallback.allow_null_moves || arguments.has("allow-null-moves")};
}

Flags limit_flags(std::string_view default_limit) {
  return {{"time", "SECONDS", fmt::format("Stop after this time (default with no limit: {})", default_limit)},
          {"depth", "N", "Stop at this depth, in plies"},
          {"nodes", "N", "Stop after this many nodes"}};
}

Limits read_limits(const Arguments& arguments, std::optional<double> default_seconds) {
  Limits limits;
  limits.seconds = arguments.number("time", kMinSeconds, kMaxSeconds);
  limits.depth = arguments.integer("depth", 1, kMaxDepth);
  limits.nodes = arguments.integer("nodes", 1, kMaxNodes);
  if (!limits.any()) limits.seconds = default_seconds;
  limits.cancelled = interrupted;
  return limits;
}

Flags threads_flag() { return {{"threads", "N", "Threads to use (default: all usable cores)"}}; }

Flags hash_flag() {
  return {{"hash", "MIB",
           fmt::format("Memory for one player's tables and trees (default: {})", kDefaultHashMib)}};
}

Flags seed_flag() { return {{"seed", "N", "The source of all randomness (default: a fresh one)"}}; }

Flags net_flag() {
  return {
      {"net", "FILE|hand", "A network file, or the hand-written evaluation (default: the built-in network)"}};
}

Flags algorithm_flag() { return {{"algorithm", "alphabeta|mcts", "The search to use (default: alphabeta)"}}; }

Flags search_flags() { return threads_flag() + hash_flag() + seed_flag() + net_flag(); }

int usable_cores() { return std::min(available_cores(), cpu_quota().value_or(kMaxThreads)); }

int read_threads(const Arguments& arguments) {
  const auto threads = arguments.integer("threads", 1, kMaxThreads);
  return threads ? static_cast<int>(*threads) : usable_cores();
}

std::size_t read_hash(const Arguments& arguments, std::size_t fallback) {
  return arguments.integer("hash", 1, kMaxHashMib).value_or(fallback);
}

Algorithm read_algorithm(const Arguments& arguments) {
  return arguments.choice("algorithm", {"alphabeta", "mcts"}) == "mcts" ? Algorithm::mcts
                                                                        : Algorithm::alphabeta;
}

std::uint64_t fresh_seed() {
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>()(device) >> (64 - kSeedBits);
}

std::optional<std::uint64_t> given_seed(const Arguments& arguments) {
  const auto text = arguments.text("seed");
  if (!text) return std::nullopt;
  return parse_seed(*text, "--seed");
}

std::uint64_t read_seed(const Arguments& arguments) {
  const auto seed = given_seed(arguments);
  return seed ? *seed : fresh_seed();
}

std::shared_ptr<const Network> load_network(const std::string& name, std::string_view game) {
  if (name.empty()) return built_in_network(game);
  if (lower_case(name) == "hand") return nullptr;
  const std::string bytes = io::read_bytes(name, kMaxNetworkBytes);
  try {
    return read_network(bytes, game_profile(game).inputs);
  } catch (const InputError& error) {
    throw InputError(printable(name) + ": " + error.what());
  }
}

std::shared_ptr<const Network> read_net(const Arguments& arguments, std::string_view game) {
  return load_network(arguments.text("net").value_or(""), game);
}

void check_search_flags(const Arguments& arguments) {
  read_algorithm(arguments);
  const std::string net = arguments.text("net").value_or("");
  if (!net.empty() && lower_case(net) != "hand" && access(net.c_str(), R_OK) != 0) {
    throw InputError(io::failure_text("read", net, errno));
  }
}

void check_outputs(const Arguments& arguments, const std::vector<std::string>& flags,
                   std::vector<std::string> in_use) {
  if (const auto net = arguments.text("net")) in_use.push_back(*net);
  for (const std::string& flag : flags) {
    const auto path = arguments.text(flag);
    if (!path) continue;
    for (const std::string& other : in_use) {
      if (io::same_file(*path, other))
        throw InputError(fmt::format("--{} would replace {}", flag, quote(other)));
    }
    if (path->ends_with(".jsonl"))
      throw InputError(
          fmt::format("--{} needs a file to write, and {} looks like games", flag, quote(*path)));
    io::check_writable(*path);
    in_use.push_back(*path);
  }
}

SearchSettings read_search_settings(const Arguments& arguments, std::string_view game) {
  return {.algorithm = read_algorithm(arguments),
          .threads = read_threads(arguments),
          .hash_mib = read_hash(arguments),
          .network = read_net(arguments, game)};
}

}  // namespace ringside::cli
