#pragma once

#include <string>
#include <string_view>

#include "tools/review/review.hpp"

namespace ringside {

/// The first side's expected result after each move, as an `<svg>` element. The point of move N links to
/// `#move-N`. There must be a move. It needs `score_graph_style` in the page.
std::string score_graph(const GameReview& review, const GameState& state);

std::string_view score_graph_style();

/// The report's class for a judgement: "bad", "warn", "good" or "muted".
std::string_view judgement_class(Judgement judgement);

}  // namespace ringside
