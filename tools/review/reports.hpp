#pragma once

#include <string>

#include "tools/review/review.hpp"

namespace ringside {

/// For a terminal, as whole lines.
std::string review_text(const GameReview& review);

/// A page that needs no other file, with a graph of the score and a board for each move.
std::string review_html(const GameReview& review);

}  // namespace ringside
