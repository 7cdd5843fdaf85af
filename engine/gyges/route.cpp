#include "engine/gyges/route.hpp"

#include <map>

#include "engine/bounded_list.hpp"
#include "engine/gyges/steps.hpp"

namespace ringside::gyges {
namespace {

/// Iterative deepening on the number of series. It is steered by how many each ring would need if lines
/// could be used again, which is nearly always the true number.
class RouteFinder {
 public:
  RouteFinder(const Board& board, Move move)
      : board_(board),
        standing_(board.without(move.from()).occupied()),
        target_(move.kind() == Move::Kind::goal ? kGoal : bit(move.to())) {
    if (move.kind() == Move::Kind::setup) return;
    std::array<Bitboard, 64> ends{};
    for (const Square ring : Squares(board.occupied()))
      ends[index_of(ring)] = series_ends(board.only(bit(ring)), kBoard & ~standing_);

    for (int series = 1; series <= kRings; ++series) {
      const Bitboard useful = target_ | (within_[series - 1] & standing_);
      for (const Square ring : Squares(board.occupied())) {
        if (ends[index_of(ring)] & useful) within_[series] |= bit(ring);
      }
      if (extend(start_on(move.from()), series, standing_)) return;
    }
  }

  /// From the last series to the first.
  const BoundedList<Steps, kRings>& backwards() const { return backwards_; }

 private:
  bool extend(const Steps& start, int series_left, Bitboard unvisited) {
    if (!(within_[series_left] & bit(start.end()))) return false;
    return any_series(start, board_.size_at(start.end()), standing_, [&](const Steps& steps) {
      const Bitboard end = bit(steps.end());
      const bool arrives = (end & target_) || ((end & unvisited) && extend(start_on(steps.end(), steps.used),
                                                                           series_left - 1, unvisited ^ end));
      if (arrives) backwards_.push_back(steps);
      return arrives;
    });
  }

  Board board_;
  Bitboard standing_;
  Bitboard target_;
  std::array<Bitboard, kRings + 1>
      within_{};  ///< the rings that may be at most so many series from the target
  BoundedList<Steps, kRings> backwards_;
};

SeriesSquares squares_of(const Steps& steps) {
  return {steps.squares.begin(), steps.squares.begin() + steps.taken + 1};
}

/// Tries every way through the stops, since each leaves other lines free for what follows.
void continue_route(const Board& board, const std::vector<Square>& stops, const Steps& start, Route& route,
                    std::map<Square, Route>& by_end) {
  const Bitboard standing = board.without(stops.front()).occupied();
  any_series(start, board.size_at(start.end()), standing, [&](const Steps& steps) {
    route.push_back(squares_of(steps));
    if (route.size() == stops.size()) {
      by_end.emplace(steps.end(), route);
    } else if (steps.end() == stops[route.size()] && (bit(steps.end()) & standing)) {
      continue_route(board, stops, start_on(steps.end(), steps.used), route, by_end);
    }
    route.pop_back();
    return false;
  });
}

}  // namespace

Route route_of(const Position& position, Move move) {
  const RouteFinder finder(position.board, move);
  Route route;
  for (const Steps& steps : finder.backwards()) route.insert(route.begin(), squares_of(steps));
  return route;
}

int count_series(const Position& position, Move move) {
  return static_cast<int>(RouteFinder(position.board, move).backwards().size());
}

std::vector<Route> continuations(const Position& position, const std::vector<Square>& stops) {
  Route route;
  std::map<Square, Route> by_end;
  continue_route(position.board, stops, start_on(stops.front()), route, by_end);
  std::vector<Route> routes;
  routes.reserve(by_end.size());
  for (auto& [end, found] : by_end) routes.push_back(std::move(found));
  return routes;
}

std::string square_text(const Position& position, Square square) {
  if (!(kBoard & bit(square))) return "goal";
  const Square written = position.orient(square);
  return {static_cast<char>('a' + file_of(written)), static_cast<char>('0' + row_of(written))};
}

}  // namespace ringside::gyges
