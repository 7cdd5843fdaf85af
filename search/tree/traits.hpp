#pragma once

#include <array>
#include <concepts>
#include <span>
#include <string_view>
#include <vector>

#include "search/core/score.hpp"
#include "search/network/features.hpp"
#include "search/network/network.hpp"
#include "search/tree/tuning.hpp"

namespace ringside {

class Budget;

/// How a level below the highest falls short: in what it notices, how it judges, and how far it looks.
struct Level {
  int attention;          ///< the chance, in hundredths, of following a chain through one more bounce
  int misjudgement;       ///< the most by which it misjudges a move at a glance, in the steps of `Score`
  std::size_t shortlist;  ///< how many of the moves that look best it goes on to search; 0 for all
  std::uint64_t nodes;
  bool finds_forced_wins;
  std::uint64_t endgame_nodes = 0;  ///< what it may spend besides on an endgame table
};

/// Levels 1 to 9.
using Ladder = std::array<Level, 9>;

/// The solver's constants that differ by game. See search/solver/proof_costs.hpp.
struct ProofTuning {
  float per_attack;    ///< each move of the attacker multiplies the cost, which favours short proofs
  float easy_defence;  ///< an outline leaves out the defences that cost no more
  int promising;       ///< the score from which analysis leaves much of its budget to the solver
};

/// What `ringside bench` searches. No position is a quick win, which would leave the search nothing to do.
struct BenchSuite {
  int alphabeta_depth;
  int mcts_depth;
  std::vector<std::string_view> positions;
};

/// All that the searches know about one game besides its rules. Nothing has a default.
template <Game G>
struct GameTraits;

/// A game that can be searched. The positions given are unfinished and have no winning move.
template <class G>
concept Searchable = Game<G> && requires(const typename G::Position& position, typename G::Move move,
                                         Features& features, Candidates<G>& candidates, MoveSketch& sketch,
                                         const Network* network, Variant& variant, Random& random) {
  // Names the meaning of the inputs and outputs below, so that a network made for others is refused.
  { GameTraits<G>::kInputs } -> std::convertible_to<std::string_view>;
  { GameTraits<G>::kValueInputs } -> std::convertible_to<int>;
  { GameTraits<G>::kPolicyInputs } -> std::convertible_to<int>;
  { GameTraits<G>::kPolicyOutputs } -> std::convertible_to<int>;

  // Lists the inputs of the value network, and says whether the side to move seems threatened.
  { GameTraits<G>::describe(position, features) } -> std::same_as<bool>;

  // Lists the safe moves, leaving their `surprise` at 0, and gives each its code, in the same order.
  { GameTraits<G>::sketch(position, candidates, sketch) } -> std::same_as<void>;

  // The evaluation without a network, which teaches the first one.
  { GameTraits<G>::hand_value(position) } -> std::same_as<Score>;

  // How hard a legal move is for a person to see, from 1.
  { GameTraits<G>::complexity(position, move) } -> std::same_as<int>;

  { GameTraits<G>::tuning() } -> std::same_as<Tuning>;
  { GameTraits<G>::kProofTuning } -> std::convertible_to<ProofTuning>;
  { GameTraits<G>::levels() } -> std::same_as<Ladder>;
  { GameTraits<G>::bench_suite() } -> std::same_as<BenchSuite>;

  // Where a game of self-play begins, past the set-ups, and by which rules.
  { GameTraits<G>::training_start(network, variant, random) } -> std::same_as<typename G::Position>;
};

/// A game whose traits also say for how many plies a game's positions have made no progress.
template <class G>
concept MayStandStill = requires(std::span<const typename G::Position> game) {
  { GameTraits<G>::idle_plies(game) } -> std::same_as<int>;
};

struct EndgameCost {
  std::uint64_t bytes;  ///< at most
  std::uint64_t nodes;  ///< about
};

/// A game whose traits also give an `EndgameTable`: the results of all that can follow an unfinished
/// position.
template <class G>
concept HasEndgames = requires(const typename G::Position& position, Budget& budget,
                               const typename GameTraits<G>::EndgameTable& table) {
  // Nothing if no table can be made from there.
  { GameTraits<G>::EndgameTable::cost(position) } -> std::same_as<std::optional<EndgameCost>>;
  // Null if the budget's phase ends first.
  { *GameTraits<G>::EndgameTable::solve(position, budget) } -> std::convertible_to<decltype(table)>;
  { table.covers(position) } -> std::same_as<bool>;
  // Of a position that is covered, or follows one: a draw or an exact distance, but for repetition. Nothing
  // if the table cannot tell.
  { table.score(position) } -> std::same_as<std::optional<Score>>;
  { table.bytes() } -> std::same_as<std::size_t>;
};

}  // namespace ringside
