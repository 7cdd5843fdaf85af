#pragma once

#include <optional>

#include "search/players/searcher.hpp"
#include "search/theory/book.hpp"
#include "search/theory/table.hpp"

namespace ringside::theory {

// The book and the census as every command reads them. With null moves they are only a guide, so their proofs
// become the most extreme of estimates.

/// Null if the settings turn the book off.
const Book* book_of(const SearchSettings& settings);

enum class Mirrors : std::uint8_t { merged, apart };

/// The tested moves of a position, best first, or none. The book lists only set-ups that the census has not
/// refuted.
std::vector<BookMove> book_choices(const Book& book, const Position& position,
                                   Mirrors mirrors = Mirrors::merged);

/// What is known of any one move.
std::optional<BookMove> book_choice(const Book& book, const Position& position, Move move);

/// `Book::line`, or for a refuted set-up its refutation.
BookLine choice_line(const Book& book, const Position& position, const BookMove& choice);

/// The same line, as a search reports it.
Line written_choice(const Book& book, const Position& position, const BookMove& choice);

/// The pairs of set-ups that the book finds about even, and that the solver has not settled. Of two mirror
/// images it gives one.
std::vector<std::array<Move, 2>> even_pairs(const Book& book, int rows);

/// Puts the book's values and best replies in place of whatever a whole table guesses or has measured.
void correct_by_book(OpeningTable& table, const Book& book);

/// The most that a set-up outside these choices can score without a proof. A live search is too shallow to
/// displace the best three, and so every command gives the same advice.
Score bound_for_others(const std::vector<BookMove>& choices);

}  // namespace ringside::theory
