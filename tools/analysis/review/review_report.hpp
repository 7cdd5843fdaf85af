#pragma once

#include <nlohmann/json_fwd.hpp>

#include "tools/analysis/review/review.hpp"
#include "tools/support/report.hpp"

namespace ringside {

/// Sentences: how the game ended, where it left the book, who can force a win in the last position, and where
/// the game was lost.
std::vector<std::string> conclusions(const GameReview& review);

/// The reasons for a fault, with their lines and boards. A terminal's reader sits on the `bottom` side.
Section reasons_section(const ReviewedMove& move, const GameState& before, Side bottom = Side::first);

/// The table of moves and the conclusions alone.
Report review_summary(const GameReview& review);

Report review_report(const GameReview& review);

/// As `review --json` prints it.
nlohmann::ordered_json review_json(const GameReview& review);

}  // namespace ringside
