#pragma once

#include <string>

#include "search/players/searcher.hpp"

namespace ringside {

/// Whether a user who names an opening book so means a file, and not the built-in one or "none".
bool names_book_file(const std::string& name);

/// The settings with that opening book. Throws an `InputError` that names the file.
SearchSettings with_book(const std::string& name, SearchSettings settings);

}  // namespace ringside
