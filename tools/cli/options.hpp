#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "engine/variant.hpp"
#include "search/players/searcher.hpp"
#include "tools/cli/command.hpp"

// The flags that several commands share, each group with its readers. The readers throw `InputError`.
namespace ringside::cli {

inline constexpr double kMaxSeconds = 1e7;
inline constexpr std::size_t kDefaultHashMib = 64;

Flags json_flag();

/// `--game`, `--setup-rows` and `--allow-null-moves`.
Flags game_flags();

/// The game that `--game` names, or else `fallback`.
std::string_view read_game(const Arguments& arguments, std::string_view fallback = "gyges");

/// `fallback`, changed by whichever variant flags are given.
Variant read_variant(const Arguments& arguments, Variant fallback = {});

/// `--time`, `--depth` and `--nodes`. Help shows `default_limit`, such as "5 s".
Flags limit_flags(std::string_view default_limit);

/// With no limit given, `default_seconds` applies. The limits are cancelled by Ctrl-C.
Limits read_limits(const Arguments& arguments, std::optional<double> default_seconds);

Flags threads_flag();
Flags hash_flag();
Flags seed_flag();
Flags net_flag();
Flags algorithm_flag();

/// `--threads`, `--hash`, `--seed` and `--net`.
Flags search_flags();

/// The cores that this process may run on, within its container's CPU quota.
int usable_cores();

int read_threads(const Arguments& arguments);
std::size_t read_hash(const Arguments& arguments, std::size_t fallback = kDefaultHashMib);
Algorithm read_algorithm(const Arguments& arguments);

/// Below 2^53, so that every JSON reader keeps it exactly.
std::uint64_t fresh_seed();

std::optional<std::uint64_t> given_seed(const Arguments& arguments);

/// The given seed, or another fresh one at each call.
std::uint64_t read_seed(const Arguments& arguments);

/// The built-in network for an empty `name`, null for "hand", and otherwise the network in that file.
std::shared_ptr<const Network> load_network(const std::string& name, std::string_view game);
std::shared_ptr<const Network> read_net(const Arguments& arguments, std::string_view game);

/// Refuses now whatever is wrong with `--algorithm` or `--net` in any game.
void check_search_flags(const Arguments& arguments);

/// Refuses, before a long job, a file named by one of the `flags` that cannot be written, or that would
/// replace another of them, the `--net`, a file of games or one that is `in_use`.
void check_outputs(const Arguments& arguments, const std::vector<std::string>& flags,
                   std::vector<std::string> in_use = {});

/// From `--algorithm`, `--threads`, `--hash` and `--net`.
SearchSettings read_search_settings(const Arguments& arguments, std::string_view game);

}  // namespace ringside::cli
