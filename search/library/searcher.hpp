#pragma once

#include "search/players/games.hpp"

namespace ringside {

/// The whole player: it knows the opening theory, if its game has any.
std::unique_ptr<Searcher> make_searcher(std::string_view game, const SearchSettings& settings);

}  // namespace ringside
