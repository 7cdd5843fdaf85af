#pragma once

#include "engine/game_state.hpp"
#include "search/players/searcher.hpp"
#include "tools/cli/command.hpp"
#include "tools/system/job.hpp"
#include "tools/system/output_guard.hpp"

namespace ringside {

// The flags that several commands share, each group with its readers. The readers throw `InputError`.

inline constexpr std::size_t kDefaultHashMib = 64;

Flags json_flag();

/// `--game`, `--setup-rows` and `--allow-null-moves`.
Flags game_flags();

/// The game that `--game` names, or else `fallback`.
std::string_view read_game(const Arguments& arguments, std::string_view fallback = all_games().front().name);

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
Flags opening_book_flag();

/// `--threads`, `--hash`, `--seed` and `--net`.
Flags search_flags();

int read_threads(const Arguments& arguments);
std::size_t read_hash(const Arguments& arguments, std::size_t fallback = kDefaultHashMib);
Algorithm read_algorithm(const Arguments& arguments);

std::optional<std::uint64_t> given_seed(const Arguments& arguments);

/// The given seed, or another fresh one at each call.
std::uint64_t read_seed(const Arguments& arguments);

std::shared_ptr<const Network> read_net(const Arguments& arguments, std::string_view game);

/// Refuses now whatever is wrong with `--algorithm` or `--net` in any game.
void check_search_flags(const Arguments& arguments);

/// From `--algorithm`, `--threads`, `--hash`, `--net` and `--opening-book`.
SearchSettings read_search_settings(const Arguments& arguments, std::string_view game);

/// `--shard I/N`. Help calls the work `what`, such as "the games".
Flags shard_flag(std::string_view what);

Shard read_shard(const Arguments& arguments);

/// `--force`, for every command that writes a file.
Flags force_flag();

struct OutputFlag {
  std::string flag;
  OutputKind kind;
};

/// Puts each of these flags that is given through `check_output`, before any work is done. In use are the
/// other outputs, `more_in_use`, the operands, and whatever `--net`, `--book`, `--settings`, `--table`,
/// `--input` and `--load` name.
void check_outputs(const Arguments& arguments, const std::vector<OutputFlag>& outputs,
                   std::vector<std::string> more_in_use = {});

}  // namespace ringside
