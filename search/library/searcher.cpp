#include "search/library/searcher.hpp"

#include "search/theory/book_searcher.hpp"

namespace ringside {

std::unique_ptr<Searcher> make_searcher(std::string_view game, const SearchSettings& settings) {
  if (parse_game_name(game) == gyges::Gyges::kName) return theory::make_book_searcher(settings);
  return make_plain_searcher(game, settings);
}

}  // namespace ringside
