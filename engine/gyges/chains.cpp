#include "engine/gyges/chains.hpp"

#include "engine/gyges/flood.hpp"
#include "engine/gyges/series.hpp"

namespace ringside::gyges {
namespace {

/// Looks for a chain from its end backwards. What a flood gets wrong is nearly always a line used twice
/// close to the end, so this direction fails soonest.
class BackwardWalk {
 public:
  explicit BackwardWalk(const Board& board) : board_(board), occupied_(board.occupied()) {}

  /// `usable` holds the origins and the rings that may be bounced on.
  bool reaches(Square target, Bitboard origins, Bitboard usable) {
    return arrives(target, {origins, usable & occupied_ & ~(bit(target) & ~origins), {}});
  }

  bool reaches_goal(Bitboard origins, Bitboard usable) {
    const Bitboard near_goal = (board_.rings(1) & ~rows_below(6)) | (board_.rings(2) & ~rows_below(5)) |
                               (board_.rings(3) & ~rows_below(4));
    const Rest rest{origins, usable & occupied_, {}};
    for (const Square source : Squares(near_goal & usable)) {
      const int size = board_.size_at(source);
      for (const Square target : Squares(ends_from(source, size) & kGoal)) {
        if (jumps(source, size, target, rest)) return true;
      }
    }
    return false;
  }

  /// After a success.
  Chain chain() const { return {board_.only(rings_), passed_ & ~bit(origin_), origin_}; }

 private:
  /// What the later part of the chain leaves to the earlier part.
  struct Rest {
    Bitboard origins;
    Bitboard usable;
    Lines used;
  };

  bool arrives(Square target, const Rest& rest) {
    const Bitboard sources = (ends_from(target, 1) & board_.rings(1)) |
                             (ends_from(target, 2) & board_.rings(2)) |
                             (ends_from(target, 3) & board_.rings(3));
    // The lowest sources come first, and they are the nearest to the origins.
    for (const Square source : Squares(sources & rest.usable)) {
      if (jumps(source, board_.size_at(source), target, rest)) return true;
    }
    return false;
  }

  bool jumps(Square source, int size, Square target, const Rest& rest) {
    for (const Shape& shape : shapes_between(source, target, size)) {
      const Shape series = shape.starting_at(source);
      // One ring is not in the way: the one that was lifted. Passing over it settles which that was.
      const Bitboard in_the_way = series.passed & (occupied_ | ~kBoard);
      if ((in_the_way & ~rest.origins) || several_bits(in_the_way) || series.lines.overlaps(rest.used))
        continue;
      const Bitboard origins = in_the_way ? in_the_way : rest.origins;
      if (origins & bit(source)) {
        origin_ = source;
      } else if (!arrives(source, {origins, rest.usable & ~bit(source), rest.used | series.lines})) {
        continue;
      }
      rings_ |= bit(source);
      passed_ |= series.passed;
      return true;
    }
    return false;
  }

  const Board& board_;
  Bitboard occupied_;
  Bitboard rings_ = 0;
  Bitboard passed_ = 0;
  Square origin_{};
};

/// Follows real chains from one ring, but bounces on each other ring only for the first chain that lands
/// there. That finds most landings at once, and never a false one.
class ForwardWalk {
 public:
  ForwardWalk(const Board& board, Square from) : board_(board), open_(board.empty() | bit(from)) {
    jump(from, {});
  }

  Bitboard found() const { return found_; }

 private:
  void jump(Square from, Lines used) {
    const Bitboard ends = series_ends(board_.only(bit(from)), open_, used);
    const Bitboard new_rings = ends & kBoard & ~open_ & ~found_;
    found_ |= ends;
    for (const Square ring : Squares(new_rings)) jump(ring, used | lines_to(from, ring, used));
  }

  Lines lines_to(Square from, Square to, Lines used) const {
    Shape series;
    for (const Shape& shape : shapes_between(from, to, board_.size_at(from))) {
      series = shape.starting_at(from);
      if (!(series.passed & ~open_) && !series.lines.overlaps(used)) break;
    }
    return series.lines;
  }

  const Board& board_;
  Bitboard open_;
  Bitboard found_ = 0;
};

}  // namespace

Bitboard landings(const Board& board, Square from) {
  Bitboard found = ForwardWalk(board, from).found();
  if (!(found & board.occupied())) return found;

  const Bitboard possible = flood(board, bit(from));
  const Bitboard usable = possible | bit(from);
  BackwardWalk walk(board);
  for (const Square target : Squares(possible & kBoard & ~found)) {
    if (walk.reaches(target, bit(from), usable)) found |= bit(target);
  }
  if ((possible & kGoal) && !(found & kGoal) && walk.reaches_goal(bit(from), usable))
    found |= possible & kGoal;
  return found;
}

Bitboard playing_rings(const Board& board) {
  for (Bitboard left = board.occupied(); left;) {
    const Bitboard row = nearest_rings(left);
    if ((row & board.rings(1)) || series_ends(board.only(row), board.empty())) return row;
    left ^= row;
  }
  return 0;
}

std::optional<Chain> winning_chain(const Board& board) {
  const Bitboard origins = playing_rings(board);
  return winning_chain(board, origins, flood(board, origins));
}

std::optional<Chain> winning_chain(const Board& board, Bitboard origins, Bitboard reach) {
  if (!(reach & kGoal)) return std::nullopt;
  BackwardWalk walk(board);
  if (!walk.reaches_goal(origins, reach | origins)) return std::nullopt;
  return walk.chain();
}

Bitboard sticking_squares(const Board& board, Bitboard origins) {
  if (origins & board.rings(1)) return 0;

  // A ring sticks them all when it stands in the way of every series that they have.
  const Bitboard open = board.empty();
  Bitboard common = kBoard;
  for (const Square from : Squares(origins)) {
    const int size = board.size_at(from);
    for (const Square to : Squares(series_ends(board.only(bit(from)), open))) {
      for (const Shape& shape : shapes_between(from, to, size)) {
        const Bitboard passed = shape.starting_at(from).passed;
        if (!(passed & ~open)) common &= passed;
      }
      if (!common) return 0;
    }
  }
  return common;
}

}  // namespace ringside::gyges
