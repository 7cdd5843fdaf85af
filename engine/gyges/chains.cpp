#include "engine/gyges/chains.hpp"

#include "engine/gyges/flood.hpp"
#include "engine/gyges/ring_floods.hpp"
#include "engine/gyges/series.hpp"

namespace ringside::gyges {
namespace {

/// Looks for a chain of one ring from its end backwards, bouncing only where the ring's flood has been.
class BackwardWalk {
 public:
  BackwardWalk(const Board& board, Square origin, Bitboard flooded)
      : board_(board),
        obstacles_(~board.empty() ^ bit(origin)),
        usable_((flooded & board.occupied()) | bit(origin)),
        origin_(origin) {}

  bool reaches(Square target) { return arrives(target, (usable_ & ~bit(target)) | bit(origin_), {}); }

  bool reaches_goal() {
    const Bitboard near_goal = (board_.rings(1) & ~rows_below(6)) | (board_.rings(2) & ~rows_below(5)) |
                               (board_.rings(3) & ~rows_below(4));
    for (const Square source : Squares(near_goal & usable_)) {
      const int size = board_.size_at(source);
      for (const Square target : Squares(ends_from(source, size) & kGoal)) {
        if (jumps(source, size, target, usable_, {})) return true;
      }
    }
    return false;
  }

  /// After a success.
  Chain chain() const { return {board_.only(rings_), passed_ & ~bit(origin_), origin_}; }

 private:
  /// `usable` and `used` are what the later part of the chain leaves to the earlier part.
  bool arrives(Square target, Bitboard usable, Lines used) {
    const Bitboard sources = (ends_from(target, 1) & board_.rings(1)) |
                             (ends_from(target, 2) & board_.rings(2)) |
                             (ends_from(target, 3) & board_.rings(3));
    // The lowest sources come first, and they are the nearest to the origin.
    for (const Square source : Squares(sources & usable)) {
      if (jumps(source, board_.size_at(source), target, usable, used)) return true;
    }
    return false;
  }

  bool jumps(Square source, int size, Square target, Bitboard usable, Lines used) {
    for (const Shape& shape : shapes_between(source, target, size)) {
      const Shape series = shape.starting_at(source);
      if ((series.passed & obstacles_) || series.lines.overlaps(used)) continue;
      if (source != origin_ && !arrives(source, usable & ~bit(source), used | series.lines)) continue;
      rings_ |= bit(source);
      passed_ |= series.passed;
      return true;
    }
    return false;
  }

  const Board& board_;
  Bitboard obstacles_;
  Bitboard usable_;
  Square origin_;
  Bitboard rings_ = 0;
  Bitboard passed_ = 0;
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

Bitboard landings(const Board& board, Square from, Bitboard flooded) {
  Bitboard found = ForwardWalk(board, from).found();
  BackwardWalk walk(board, from, flooded);
  for (const Square target : Squares(flooded & kBoard & ~found)) {
    if (walk.reaches(target)) found |= bit(target);
  }
  if ((flooded & kGoal) && !(found & kGoal) && walk.reaches_goal()) found |= flooded & kGoal;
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
  // Floods that end at the goal leave the walk few rings to try. Only if they mislead are they finished.
  for (const Bitboard enough : {kGoal, Bitboard{0}}) {
    const RingFloods floods = flood_each(board, origins, enough);
    bool misled = false;
    for (const Square origin : Squares(origins)) {
      if (!(floods.of(origin) & kGoal)) continue;
      BackwardWalk walk(board, origin, floods.of(origin));
      if (walk.reaches_goal()) return walk.chain();
      misled = true;
    }
    if (!misled) break;
  }
  return std::nullopt;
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
