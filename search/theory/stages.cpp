#include "search/theory/stages.hpp"

#include <numeric>

#include "search/theory/first_move_wins.hpp"
#include "search/theory/reply_climber.hpp"
#include "search/theory/standings.hpp"

namespace ringside::theory {
namespace {

constexpr std::size_t kQuickSetupsPerPart = 256;
constexpr std::size_t kPlayed = 128;
constexpr std::size_t kFinalists = 16;
constexpr std::uint32_t kFinalGamesFactor = 8;
constexpr std::size_t kPilots = 100;
constexpr std::size_t kPilotsAboveBar = 10;

std::vector<std::size_t> every_setup(const OpeningTable& table) {
  std::vector<std::size_t> indices(table.setups.size());
  std::iota(indices.begin(), indices.end(), 0);
  return indices;
}

/// The best set-ups so far that are not proved. Those that have been played come first.
std::vector<std::size_t> best_setups(const OpeningTable& table, std::size_t count) {
  const Scale scale(table, false);
  std::vector<std::size_t> indices = every_setup(table);
  std::erase_if(indices, [&](std::size_t index) { return table.setups[index].estimate.is_proved(); });
  std::ranges::stable_sort(indices, std::greater{}, [&](std::size_t index) {
    const SetupFacts& facts = table.setups[index];
    const bool played = facts.games.games() > 0;
    return std::pair(played, played ? scale.standing(facts).score : facts.estimate.raw());
  });
  indices.resize(std::min(indices.size(), count));
  return indices;
}

/// For work that needs no preparation.
auto simply(Stage::Work work) {
  return [work = std::move(work)](const OpeningTable&, SetupEvaluator&) { return work; };
}

/// The score that about one set-up in ten beats after the shortest screening.
Score screening_bar(const OpeningTable& table, SetupEvaluator& evaluator) {
  Random random(table.seed);
  std::vector<Score> scores;
  while (scores.size() < kPilots) {
    SetupFacts pilot{random_setup(table.rows, random)};
    screen(pilot, Score::infinite(), evaluator, random);
    scores.push_back(pilot.estimate);
  }
  std::ranges::sort(scores, std::greater{});
  return scores[kPilotsAboveBar];
}

void keep_survivor(SetupFacts& into, const SetupFacts& from) {
  into.survivor = from.survivor;
  into.forced_win = from.forced_win;
}

void keep_pairs(SetupFacts& into, const SetupFacts& from) { into.pairs = from.pairs; }

void keep_estimates(SetupFacts& into, const SetupFacts& from) {
  keep_pairs(into, from);
  into.screened_reply = from.screened_reply;
  into.estimate = from.estimate;
  into.average = from.average;
}

void keep_games(SetupFacts& into, const SetupFacts& from) {
  keep_estimates(into, from);
  into.best_reply = from.best_reply;
  into.games = from.games;
  into.finalist = from.finalist;
  into.holds_plies = from.holds_plies;
}

Stage survivors_stage(int rows) {
  const auto work = [rows](SetupFacts& facts, SetupEvaluator& evaluator, Random& random) {
    find_survivor(facts, rows, evaluator, random);
  };
  return {"survivors", "survivors", kQuickSetupsPerPart, false, every_setup, simply(work), keep_survivor};
}

Stage proofs_stage(std::uint32_t nodes) {
  const auto work = [nodes](SetupFacts& facts, SetupEvaluator& evaluator, Random&) {
    solve_pairs(facts, nodes, evaluator);
  };
  return {"proofs", "proofs-" + std::to_string(nodes), 1, true, every_setup, simply(work), keep_pairs};
}

Stage pairs_stage(const std::string& folder, Effort effort) {
  const auto work = [effort](SetupFacts& facts, SetupEvaluator& evaluator, Random& random) {
    estimate_pairs(facts, effort, evaluator, random);
  };
  return {"screen", folder + "/screen", 1, true, every_setup, simply(work), keep_estimates};
}

Stage screen_stage(const std::string& folder) {
  const auto prepare = [](const OpeningTable& table, SetupEvaluator& pilot) -> Stage::Work {
    return [bar = screening_bar(table, pilot)](SetupFacts& facts, SetupEvaluator& evaluator, Random& random) {
      screen(facts, bar, evaluator, random);
    };
  };
  return {"screen", folder + "/screen", kQuickSetupsPerPart, true, every_setup, prepare, keep_estimates};
}

Stage games_stage(const std::string& folder, int rows, Effort effort) {
  const auto select = [](const OpeningTable& table) { return best_setups(table, kPlayed); };
  const auto work = [=](SetupFacts& facts, SetupEvaluator& evaluator, Random& random) {
    play_replies(facts, rows, effort, evaluator, random);
  };
  return {"games", folder + "/games", 1, true, select, simply(work), keep_games};
}

Stage finals_stage(const std::string& folder, int rows, Effort effort) {
  effort.games *= kFinalGamesFactor;
  const auto select = [](const OpeningTable& table) { return best_setups(table, kFinalists); };
  const auto work = [=](SetupFacts& facts, SetupEvaluator& evaluator, Random& random) {
    facts.finalist = 1;
    check_every_reply(facts, rows, evaluator);
    if (!facts.estimate.is_loss()) play_replies(facts, rows, effort, evaluator, random);
  };
  return {"finals", folder + "/finals", 1, true, select, simply(work), keep_games};
}

}  // namespace

OpeningTable blank_table(int rows, std::string network, std::uint64_t seed, Effort effort) {
  OpeningTable table{static_cast<std::uint8_t>(rows), std::move(network), seed, effort};
  for (const Move setup : distinct_setups(rows))
    table.setups.push_back({setup, static_cast<std::uint32_t>(replies_lost_in_one(setup))});
  return table;
}

std::vector<Stage> study_stages(const OpeningTable& table, const std::string& program) {
  const Effort& effort = table.effort;
  const std::string network = "network-" + table.network + (program.empty() ? "" : "-program-" + program);
  std::string played =
      network + "/budget-" + std::to_string(effort.games) + "-nodes-" + std::to_string(effort.move_nodes);
  std::vector<Stage> stages = {survivors_stage(table.rows)};
  if (table.rows == 1) {
    stages.push_back(proofs_stage(effort.proof_nodes));
    played += "-" + stages.back().key;
    stages.push_back(pairs_stage(played, effort));
  } else {
    stages.push_back(screen_stage(network));
  }
  stages.push_back(games_stage(played, table.rows, effort));
  stages.push_back(finals_stage(played, table.rows, effort));
  return stages;
}

}  // namespace ringside::theory
