#include "search/library/searcher.hpp"

#include "search/theory/setup_search.hpp"

namespace ringside {

std::unique_ptr<Searcher> make_searcher(std::string_view game, const SearchSettings& settings) {
  const bool has_theory = parse_game_name(game) == gyges::Gyges::kName;
  return make_searcher(game, settings, has_theory ? theory::choose_setup : nullptr);
}

}  // namespace ringside
