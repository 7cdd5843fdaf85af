#pragma once

#include <string>
#include <vector>

#include "tools/cli/flags.hpp"
#include "tools/match/run.hpp"
#include "tools/match/statistics/standings.hpp"

namespace ringside {

// What `selfplay`, `tournament` and `standings` share. Everything here throws `InputError`.

/// `--sprt ELO0,ELO1`. Help begins with `action`.
Flags sprt_flag(std::string_view action);
std::optional<Sprt> read_sprt(const Arguments& arguments);

/// `--json`, `--csv` and `--html`.
Flags standings_flags();
std::vector<OutputFlag> standings_outputs();
/// Prints the standings and their warnings, and writes the files that were asked for.
void report_standings(const Arguments& arguments, const Standings& standings);

/// Calls `run` with the typed arguments, and what the JSON file of `--settings`, if there is one, says for
/// the other `flags`. An error then names that file, as the value at fault may be nowhere in the command.
int run_with_settings_file(Arguments arguments, const Flags& flags, int (*run)(const Arguments&));

/// From `--resume`, `--force` and `--seed`.
IfPlayed read_if_played(const Arguments& arguments);

/// The flags that `selfplay` and `tournament` share.
Flags run_flags(bool selfplay);
inline constexpr const char* kPlayerSpecHelp =
    "A SPEC is key=value,... with the keys name, algorithm (alphabeta, mcts or random), level, time, depth, "
    "nodes, clock (10+0.1), threads, hash, net, book (none or a file) and tune.NAME. An outside UGI engine "
    "also has command, arg, "
    "dir, option.NAME, timeout and restart. Write \\, for a comma inside a value.";

/// Plays self-play for one spec, and otherwise a tournament. Returns the exit status.
int play_run(const Arguments& arguments, const std::vector<std::string>& player_specs);

}  // namespace ringside
