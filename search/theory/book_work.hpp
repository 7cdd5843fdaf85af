#pragma once

#include "search/theory/book_plan.hpp"
#include "search/theory/setup_evaluator.hpp"

namespace ringside::theory {

/// Does one task, and gives what it has learned about the position, for `Book::add`.
BookNode do_book_task(const BookTask& task, const Book& book, SetupEvaluator& evaluator);

}  // namespace ringside::theory
