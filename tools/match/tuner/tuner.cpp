#include "tools/match/tuner/tuner.hpp"

#include <fmt/core.h>
#include <algorithm>
#include <mutex>

#include "engine/text.hpp"
#include "search/core/parallel.hpp"
#include "search/players/games.hpp"
#include "tools/match/referee.hpp"
#include "tools/support/numbers.hpp"
#include "tools/support/stopwatch.hpp"

namespace ringside {
namespace {

constexpr double kSecondsBetweenStores = 1;

bool changes_play(const TunedConstant& constant, const PlayerSpec& player) {
  using Scope = TunedConstant::Scope;
  if (constant.scope == Scope::any) return true;
  if (player.algorithm == "mcts") return constant.scope == Scope::mcts;
  return constant.scope == Scope::alphabeta || (constant.scope == Scope::clock && player.clock) ||
         (constant.scope == Scope::threads && player_threads(player) > 1);
}

/// The first contestant's wins less its losses, or nothing if the pair was cancelled.
std::optional<int> play_contestants(const TuningPlan& plan, const std::array<Spsa::Values, 2>& contestants,
                                    const GameState& opening, const GameConditions& conditions) {
  std::array<std::unique_ptr<Player>, 2> players;
  for (const int number : {0, 1}) {
    PlayerSpec spec = plan.player;
    for (const auto& [name, value] : contestants[number]) spec.tuning[name] = value;
    players[number] = make_player(spec, opening.game());
  }
  int result = 0;
  for (const int first : {0, 1}) {
    const auto& clock = plan.player.clock;
    const auto record =
        play_game(opening, {Seat{*players[first], clock}, Seat{*players[1 - first], clock}}, conditions);
    if (!record) return std::nullopt;
    if (record->ending->result == Result::draw) continue;
    result += (record->ending->result == Result::first_wins) == (first == 0) ? 1 : -1;
  }
  return result;
}

}  // namespace

std::vector<SpsaParameter> tuning_parameters(std::string_view game, const PlayerSpec& player,
                                             const std::vector<std::string>& chosen) {
  const Tuning start = game_profile(game).tuning.with(player.tuning);
  std::vector<SpsaParameter> parameters;
  const auto add = [&](const TunedConstant& constant, double step) {
    parameters.push_back(
        {std::string(constant.name), start.*constant.member, constant.min, constant.max, step});
  };
  for (const std::string& entry : chosen) {
    const std::size_t colon = entry.find(':');
    const std::string name = lower_case(trim(entry.substr(0, colon)));
    const TunedConstant& constant = tuned_constant(name);
    if (!changes_play(constant, player))
      throw InputError(name + " does not change this player's play; see --list");
    if (std::ranges::count(parameters, name, &SpsaParameter::name) > 0)
      throw InputError(name + " is given twice");
    add(constant, colon == std::string::npos
                      ? constant.step
                      : parse_number(trim(entry.substr(colon + 1)), "the step of " + name, 0.1,
                                     constant.max - constant.min));
  }
  for (const TunedConstant& constant : tuned_constants()) {
    if (chosen.empty() && changes_play(constant, player)) add(constant, constant.step);
  }
  return parameters;
}

bool play_missing_pairs(TuningFile& file, Shard shard, int concurrency, const Control& control) {
  const TuningPlan& plan = file.plan();
  std::vector<std::uint64_t> missing;
  std::uint64_t total = 0;
  for (std::uint64_t pair = shard.index; pair < plan.spsa.iterations; pair += shard.count, ++total) {
    if (!file.has(pair)) missing.push_back(pair);
  }
  std::uint64_t done = total - missing.size();
  control.progress({"games", 2 * done, 2 * total});

  OpeningSource openings(plan.openings, plan.spsa.seed);
  std::mutex mutex;  // guards the file, the count and the stopwatch
  Stopwatch unstored;
  parallel_for(missing.size(), concurrency, [&](std::size_t index, int /*worker*/) {
    if (control.stop()) return;
    const std::uint64_t pair = missing[index];
    const GameState opening = openings.at(pair);
    std::unique_lock lock(mutex);
    const auto contestants = file.spsa().contestants(pair);
    lock.unlock();
    const auto result =
        play_contestants(plan, contestants, opening,
                         {.seed = combine(scramble(plan.spsa.seed), pair), .cancelled = control.stop});
    if (!result) return;
    lock.lock();
    file.add(pair, *result);
    control.progress({"games", 2 * ++done, 2 * total});
    if (unstored.seconds() < kSecondsBetweenStores) return;
    file.store();
    unstored = {};
  });
  file.store();
  return done == total;
}

}  // namespace ringside
