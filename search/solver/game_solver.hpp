#pragma once

#include <array>

#include "search/solver/root_claims.hpp"
#include "search/solver/solve_run.hpp"
#include "search/solver/solver.hpp"

namespace ringside {

template <Searchable G>
class GameSolver final : public Solver {
 public:
  explicit GameSolver(SolverSettings settings)
      : settings_(std::move(settings)), memory_(settings_.hash_mib * kMib, settings_.threads) {
    require_game(settings_.network.get(), G::kName);
  }

  Solution solve(const GameState& state, const SolveRequest& request) override {
    const GameTree<G> tree(state.history<G>(), settings_.network.get());
    const ProofContext<G> context = fresh_context(tree);
    return SolveRun<G>(context, request, settings_.threads, settings_.hash_mib * kMib).run();
  }

  std::optional<std::vector<std::string>> winning_moves(const GameState& state, int plies, std::size_t most,
                                                        const Limits& limits) override {
    const GameTree<G> tree(state.history<G>(), settings_.network.get());
    const ProofContext<G> context = fresh_context(tree);
    Budget budget(limits);
    Prover<G> prover(context, budget, settings_.threads);
    const auto moves = ringside::winning_moves(tree, prover, plies, most);
    if (!moves) return std::nullopt;
    std::vector<std::string> texts;
    for (const auto move : *moves) texts.push_back(G::move_text(tree.root(), move));
    return texts;
  }

  std::optional<std::string> escape(const GameState& state, int plies, const Limits& limits) override {
    const GameTree<G> tree(state.history<G>(), settings_.network.get());
    const ProofContext<G> context = fresh_context(tree);
    Budget budget(limits);
    Prover<G> prover(context, budget, settings_.threads);
    const auto move = escaping_move(context, prover, plies);
    return move ? std::optional(G::move_text(tree.root(), *move)) : std::nullopt;
  }

 private:
  ProofContext<G> fresh_context(const GameTree<G>& tree) {
    memory_.clear();
    return memory_.context(tree);
  }

  SolverSettings settings_;
  ProofMemory<G> memory_;
};

}  // namespace ringside
