#pragma once

#include <string>
#include <vector>

#include "tools/review/review.hpp"

// What the text and the page both say about a review. Any `state` of the game gives the names of the sides.
namespace ringside {

/// The game just before the first move that the review holds.
GameState before_reviewed_moves(const GameReview& review);

/// "South", or "South (NAME)" if the player has a name.
std::string player_title(const GameReview& review, const GameState& state, Side side);

/// "South against North", with their names.
std::string review_title(const GameReview& review, const GameState& state);

/// "?!", "?", "??" or nothing.
std::string_view judgement_mark(Judgement judgement);

/// Sentences: how the game ended, who can force a win in the last position, and where the game was lost.
std::vector<std::string> conclusions(const GameReview& review, const GameState& state);

/// A table of how often each player earned each judgement. The first row is the headings.
std::vector<std::vector<std::string>> tally(const GameReview& review, const GameState& state);

}  // namespace ringside
