#pragma once

#include <array>

#include "engine/gyges/board.hpp"

// Floods follow every ring's series at once, one step to a shift. They forbid a U-turn, inside a series or
// at a bounce, and nothing else, so they find a superset of the true landing squares.
namespace ringside::gyges {

/// A set of lines between neighbouring squares, each named by its western or southern square.
struct Lines {
  Bitboard across = 0;
  Bitboard along = 0;

  constexpr bool overlaps(Lines other) const {
    return ((across & other.across) | (along & other.along)) != 0;
  }
  constexpr Lines operator|(Lines other) const { return {across | other.across, along | other.along}; }
};

/// The squares that a flood has just entered, by the direction of the step.
struct Front {
  Bitboard north = 0, south = 0, east = 0, west = 0;

  /// One more step, along any line but the last one and the `used` ones. The `fresh` squares join in.
  constexpr Front step(Bitboard fresh, Lines used = {}) const {
    const Bitboard vertical = east | west | fresh;
    const Bitboard horizontal = north | south | fresh;
    return {((north | vertical) & ~used.along) << 8, ((south | vertical) >> 8) & ~used.along,
            ((east | horizontal) & ~used.across) << 1, ((west | horizontal) >> 1) & ~used.across};
  }
  constexpr Front only(Bitboard open) const { return {north & open, south & open, east & open, west & open}; }
  constexpr Bitboard squares() const { return north | south | east | west; }

  constexpr Front operator|(const Front& other) const {
    return {north | other.north, south | other.south, east | other.east, west | other.west};
  }
  friend constexpr bool operator==(const Front&, const Front&) = default;
};

/// Where one series of any of the `rings` can end, passing over `open` squares only. This is exact, since
/// three steps without a U-turn never use a line twice.
constexpr Bitboard series_ends(const Board& rings, Bitboard open, Lines used = {}) {
  // Smaller rings join later, so that all take their last step together.
  const Front first = Front{}.step(rings.rings(3), used).only(open);
  const Front second = first.step(rings.rings(2), used).only(open);
  return second.step(rings.rings(1), used).squares() & (kBoard | kGoal);
}

/// Where the `origins` may land, bouncing on the `springs` and passing over `open` squares. The flood ends
/// early, with only some of its squares, once it has one of `enough`.
constexpr Bitboard flood(const Board& board, Bitboard origins, Bitboard springs, Bitboard open,
                         Bitboard enough = 0) {
  for (Front bouncing;;) {
    Front front;
    for (const int size : {3, 2, 1}) {
      front = (front.only(open) | bouncing.only(board.rings(size))).step(origins & board.rings(size));
    }
    const Bitboard reach = front.squares() & (kBoard | kGoal);
    if (front.only(springs) == bouncing || (reach & enough)) return reach;
    bouncing = front.only(springs);
  }
}

/// By ring size, the squares from which a jump may lead to the goal, bouncing on the `springs`.
constexpr std::array<Bitboard, 3> flood_back(const Board& board, Bitboard springs, Bitboard open) {
  std::array<Bitboard, 3> leads{};
  for (Front bouncing;;) {
    Front front = bouncing.step(kGoal);
    Front met;
    for (const int size : kSizes) {
      leads[size - 1] = front.squares() & kBoard;
      met = met | front.only(board.rings(size) & springs);
      front = front.only(open).step(0);
    }
    if (met == bouncing) return leads;
    bouncing = met;
  }
}

/// Empty squares on which one more ring of this size would complete a chain into the goal that never steps
/// south. Such a chain cannot come back to a line or a square, so unlike other floods this is never wrong,
/// and it finds nineteen in twenty of the squares that complete any chain.
constexpr Bitboard completing_squares(const Board& board, Bitboard origins, int size) {
  const Bitboard open = board.empty();
  Front arriving;
  Front leaving;  // by the direction of a step taken backwards
  for (Front bouncing, bouncing_back;;) {
    Front front;
    for (const int joining : {3, 2, 1}) {
      front = (front.only(open) | bouncing.only(board.rings(joining))).step(origins & board.rings(joining));
      front.south = 0;
    }
    arriving = front;

    Front back = bouncing_back.step(kGoal);
    Front met;
    for (const int steps : kSizes) {
      back.north = 0;
      if (steps == size) leaving = back;
      met = met | back.only(board.rings(steps));
      back = back.only(open).step(0);
    }
    const Front landed = arriving.only(board.occupied());
    if (landed == bouncing && met == bouncing_back) break;
    bouncing = landed;
    bouncing_back = met;
  }
  const Bitboard any_way = arriving.north | rows_up_to(row_of(lowest(origins)));
  return open & ((leaving.squares() & any_way) | (arriving.east & (leaving.south | leaving.west)) |
                 (arriving.west & (leaving.south | leaving.east)));
}

/// The rings of the lowest occupied row, which are the ones to play unless all are stuck.
constexpr Bitboard nearest_rings(Bitboard occupied) { return occupied & row_mask(row_of(lowest(occupied))); }

}  // namespace ringside::gyges
