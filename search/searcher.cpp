#include "search/searcher.hpp"

#include "search/alphabeta/alpha_beta.hpp"
#include "search/game_searcher.hpp"
#include "search/mcts/mcts.hpp"

namespace ringside {

std::unique_ptr<Searcher> make_searcher(std::string_view game, const SearchSettings& settings) {
  const int threads = threads_of(settings);
  return with_game(game, [&]<Game G>() -> std::unique_ptr<Searcher> {
    require_game(settings.network.get(), G::kName);
    const Tuning tuning = Tuning::of(G::kName).with(settings.tuning);
    const std::size_t proof_bytes = settings.hash_mib * kMib / 16;
    const std::size_t tree_bytes = settings.hash_mib * kMib - proof_bytes;
    std::unique_ptr<TreeSearch<G>> tree_search;
    if (settings.algorithm == Algorithm::mcts) {
      tree_search = std::make_unique<Mcts<G>>(threads, tree_bytes, tuning);
    } else {
      tree_search = std::make_unique<AlphaBeta<G>>(threads, tree_bytes, tuning);
    }
    return std::make_unique<GameSearcher<G>>(settings, tuning, std::move(tree_search), proof_bytes);
  });
}

}  // namespace ringside
