#pragma once

#include "search/theory/book_choices.hpp"

namespace ringside::theory {

/// A Gygès searcher that makes its own set-ups, and begins from what the book knows.
std::unique_ptr<Searcher> make_book_searcher(const SearchSettings& settings);

}  // namespace ringside::theory
