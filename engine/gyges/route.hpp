#pragma once

#include <string>
#include <vector>

#include "engine/gyges/position.hpp"

namespace ringside::gyges {

/// The square that a series starts from, those it passes over, and the one it ends on. Like a move's, the
/// squares are as the mover sees them (see `Position::orient`). The goal is a square of row 7.
using SeriesSquares = std::vector<Square>;

/// The series of a move in order. Each but the last ends on a ring that is bounced on, where the next starts.
using Route = std::vector<SeriesSquares>;

/// A route of a legal move with the fewest bounces. A set-up has no series.
Route route_of(const Position& position, Move move);

/// One more than the fewest bounces that a legal move needs.
int count_series(const Position& position, Move move);

/// For building a move one series at a time. `stops` are a ring that may be played and the rings that it has
/// bounced on, in order. Gives one route through them for each square that the next series can end on.
std::vector<Route> continuations(const Position& position, const std::vector<Square>& stops);

/// One of the mover's squares as it is written: "a1" to "f6", or "goal".
std::string square_text(const Position& position, Square square);

}  // namespace ringside::gyges
