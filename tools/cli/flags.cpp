#include "tools/cli/flags.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include "engine/text.hpp"
#include "tools/records/books.hpp"
#include "tools/records/networks.hpp"
#include "tools/system/machine.hpp"

namespace ringside {
namespace {

constexpr double kMinSeconds = 0.0001;
constexpr std::int64_t kMaxNodes = 1'000'000'000'000'000'000;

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

Flags opening_book_flag() {
  return {{"opening-book", "FILE|none",
           "A book that 'ringside deepen' has made, or none (default: the built-in book)"}};
}

Flags search_flags() { return threads_flag() + hash_flag() + seed_flag() + net_flag(); }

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

std::optional<std::uint64_t> given_seed(const Arguments& arguments) {
  const auto text = arguments.text("seed");
  if (!text) return std::nullopt;
  return parse_seed(*text, "--seed");
}

std::uint64_t read_seed(const Arguments& arguments) {
  const auto seed = given_seed(arguments);
  return seed ? *seed : fresh_seed();
}

std::shared_ptr<const Network> read_net(const Arguments& arguments, std::string_view game) {
  return load_network(arguments.text("net").value_or(""), game);
}

void check_search_flags(const Arguments& arguments) {
  read_algorithm(arguments);
  const std::string net = arguments.text("net").value_or("");
  if (names_network_file(net) && access(net.c_str(), R_OK) != 0)
    throw InputError(failure_text("read", net, errno));
}

SearchSettings read_search_settings(const Arguments& arguments, std::string_view game) {
  return with_book(arguments.text("opening-book").value_or(""), {.algorithm = read_algorithm(arguments),
                                                                 .threads = read_threads(arguments),
                                                                 .hash_mib = read_hash(arguments),
                                                                 .network = read_net(arguments, game)});
}

Flags shard_flag(std::string_view what) {
  return {{"shard", "I/N", fmt::format("Do only the Ith of N shares of {}, counting from 1", what)}};
}

Shard read_shard(const Arguments& arguments) {
  constexpr std::int64_t kMaxShards = 1'000'000;
  const auto text = arguments.text("shard");
  if (!text) return {};
  const std::vector<std::string> parts = split(*text, "/");
  if (parts.size() != 2) throw InputError("--shard must be I/N, such as 2/8, not " + quote(*text));
  const std::int64_t count = parse_integer(parts[1], "N in --shard I/N", 1, kMaxShards);
  const std::int64_t number = parse_integer(parts[0], "I in --shard I/N", 1, count);
  return {static_cast<std::uint64_t>(number - 1), static_cast<std::uint64_t>(count)};
}

Flags force_flag() {
  return {{"force", "", "Replace a file that is not an earlier output of the same kind"}};
}

void check_outputs(const Arguments& arguments, const std::vector<OutputFlag>& outputs,
                   std::vector<std::string> more_in_use) {
  std::vector<std::string> in_use = std::move(more_in_use);
  in_use.insert(in_use.end(), arguments.operands().begin(), arguments.operands().end());
  for (const std::string flag : {"net", "book", "opening-book", "settings", "table", "input", "load"}) {
    if (std::ranges::count(outputs, flag, &OutputFlag::flag) > 0) continue;
    for (const std::string& path : arguments.texts(flag)) in_use.push_back(path);
  }
  for (const auto& [flag, kind] : outputs) {
    const auto path = arguments.text(flag);
    if (!path) continue;
    check_output({"--" + flag, *path, kind}, in_use, arguments.has("force"));
    if (!stream_named(*path)) in_use.push_back(*path);
  }
}

}  // namespace ringside
