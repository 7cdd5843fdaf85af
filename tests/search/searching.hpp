#pragma once

#include "engine/gyges/gyges.hpp"
#include "search/library/searcher.hpp"

namespace ringside::test {

inline constexpr std::array kAlgorithms = {Algorithm::alphabeta, Algorithm::mcts};

inline std::unique_ptr<Searcher> searcher_for(std::string_view game, Algorithm algorithm, int threads = 1) {
  return make_plain_searcher(
      game, {.algorithm = algorithm, .threads = threads, .hash_mib = 4, .network = built_in_network(game)});
}

inline SearchReport search_nodes(Searcher& searcher, const GameState& state, std::uint64_t nodes,
                                 int lines = 1) {
  return searcher.search(state, {.limits = {.nodes = nodes}, .lines = lines});
}

template <Game G>
GameState state_at(const typename G::Position& position) {
  if constexpr (std::same_as<G, gyges::Gyges>) return {History<G>(position), position.variant};
  return {History<G>(position), Variant{}};
}

inline GameState after(GameState state, const std::vector<std::string>& moves) {
  for (const std::string& move : moves) state.play(move);
  return state;
}

}  // namespace ringside::test
