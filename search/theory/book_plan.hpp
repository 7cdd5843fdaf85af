#pragma once

#include <functional>
#include <vector>

#include "search/theory/book.hpp"
#include "search/theory/census.hpp"

namespace ringside::theory {

/// One step in the growth of a book. It depends on no other, so any thread or machine may take it.
struct BookTask {
  enum class Kind : std::uint8_t {
    search,  ///< finds the best moves among those that leave the book
    attack   ///< gives the position to the solver
  };

  Kind kind;
  Position position;
  std::uint32_t nodes;
  int cost = 0;  ///< how far it lies from best play, or one of these, which come in this order
  static constexpr int kListed = -3;  ///< a move that has no score yet
  static constexpr int kMainLine = -2;
  static constexpr int kAdvice = -1;

  /// Whether the book's advice rests on it, so that it is done however little growth is asked for.
  bool is_required() const { return cost < 0; }
};

struct BookPlan {
  Position root;            ///< the book grows below it
  std::uint32_t nodes = 0;  ///< for a search
  /// Whether to work below the root's move of that number. The numbers are the same in every shard.
  std::function<bool(std::uint64_t)> owns = [](std::uint64_t) { return true; };
};

/// Lists South's set-ups if the root is the empty board, and takes over the census's refutations.
void prepare_book(Book& book, const Position& root, const Census& census);

/// What can be done next in a book whose values are fresh, the most urgent first.
///
/// Required are: every listed set-up and home-row pair, long main lines for the root's best moves, and
/// attacks on the best replies to good set-ups. The rest is drop-out expansion (Lincke): each ply costs a
/// little, and each move as much as it is worse than the best.
std::vector<BookTask> book_tasks(const Book& book, const BookPlan& plan);

}  // namespace ringside::theory
