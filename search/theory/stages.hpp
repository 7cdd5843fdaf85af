#pragma once

#include <functional>
#include <string>
#include <vector>

#include "search/theory/setup_evaluator.hpp"
#include "search/theory/table.hpp"

namespace ringside::theory {

/// One step of a study: the same work for each of some set-ups, in any order and on any machine.
struct Stage {
  using Work = std::function<void(SetupFacts& facts, SetupEvaluator& evaluator, Random& random)>;

  std::string name;

  /// A relative path that holds everything besides the seed on which the results depend. That of an exact
  /// stage does not name the network, so its results outlive it.
  std::string key;

  std::size_t setups_per_part;
  bool needed;  ///< later stages build on it, so they wait until it is complete

  /// The indices of the set-ups to work on.
  std::function<std::vector<std::size_t>(const OpeningTable& table)> select;

  /// Prepares the work, which any number of threads may then call.
  std::function<Work(const OpeningTable& table, SetupEvaluator& evaluator)> prepare;

  /// Copies this stage's result.
  void (*keep)(SetupFacts& into, const SetupFacts& from);
};

/// Every distinct set-up, with nothing known but the replies that lose in one ply.
OpeningTable blank_table(int rows, std::string network, std::uint64_t seed, Effort effort);

/// In the order in which to run them. A `program` that is not empty joins the network in the keys.
std::vector<Stage> study_stages(const OpeningTable& table, const std::string& program = "");

// The work of the stages, for one set-up each.

/// Finds a reply that survives five plies, or proves that there is none.
void find_survivor(SetupFacts& facts, int rows, SetupEvaluator& evaluator, Random& random);

/// Solves every home-row reply to five plies, and as much further as `nodes` allow.
void solve_pairs(SetupFacts& facts, std::uint64_t nodes, SetupEvaluator& evaluator);

/// Searches and plays every home-row reply that is not proved.
void estimate_pairs(SetupFacts& facts, const Effort& effort, SetupEvaluator& evaluator, Random& random);

/// Looks for the best two-row reply with the network, and looks harder while South's score is above `bar`.
void screen(SetupFacts& facts, Score bar, SetupEvaluator& evaluator, Random& random);

/// Spends half the games on finding the best reply by successive halving, and the rest on measuring it.
void play_replies(SetupFacts& facts, int rows, const Effort& effort, SetupEvaluator& evaluator,
                  Random& random);

/// Proves that no reply wins within four plies, or finds one that does.
void check_every_reply(SetupFacts& facts, int rows, SetupEvaluator& evaluator);

}  // namespace ringside::theory
