#include "search/players/games.hpp"

#include "engine/games.hpp"
#include "game_list/search.hpp"
#include "search/players/game_searcher.hpp"
#include "search/solver/game_solver.hpp"

namespace ringside {
namespace embedded {
std::string_view network(std::string_view path);
}

const GameProfile& game_profile(std::string_view game) {
  return with_game(game, []<Game G>() -> const GameProfile& {
    using Traits = GameTraits<G>;
    static const GameProfile profile{{std::string(G::kName), std::string(Traits::kInputs),
                                      Traits::kValueInputs, Traits::kPolicyInputs, Traits::kPolicyOutputs},
                                     Traits::tuning(),
                                     Traits::bench_suite()};
    return profile;
  });
}

std::shared_ptr<const Network> built_in_network(std::string_view game) {
  return with_game(game, []<Game G>() {
    static const std::string_view bytes = embedded::network(std::string(G::kName) + ".net");
    static const auto network = bytes.empty() ? nullptr : read_network(bytes, game_profile(G::kName).inputs);
    return network;
  });
}

std::unique_ptr<Searcher> make_plain_searcher(std::string_view game, const SearchSettings& settings) {
  return with_game(game, [&]<Game G>() -> std::unique_ptr<Searcher> {
    return std::make_unique<GameSearcher<G>>(settings);
  });
}

std::unique_ptr<Solver> make_solver(std::string_view game, const SolverSettings& settings) {
  return with_game(
      game, [&]<Game G>() -> std::unique_ptr<Solver> { return std::make_unique<GameSolver<G>>(settings); });
}

}  // namespace ringside
