#pragma once

#include "engine/gyges/board.hpp"

namespace ringside::gyges {

/// A count up to two for every square.
struct Tally {
  Bitboard one = 0;
  Bitboard two = 0;

  constexpr void add(Bitboard squares) {
    two |= one & squares;
    one |= squares;
  }
};

/// For every square at once, how many targets are a single series away, by the rows that they are on.
/// A series can be jumped both ways, so this tells what a ring would land on, and what would land on it.
struct Links {
  Tally above;
  Tally below;
  Bitboard beside = 0;

  /// Counts the `targets` that are `Size` steps away over `open` squares.
  template <int Size>
  constexpr void add(Bitboard targets, Bitboard open) {
    // Each pair of squares is named by the lower one, or the western one on a row.
    const auto free = [&](int rows, int files) {
      const int shift = 8 * rows + files;
      return shift > 0 ? open >> shift : open << -shift;
    };
    const auto link = [&](int rows, int files, Bitboard passable) {
      const Bitboard lower = passable & (targets >> (8 * rows + files));
      const Bitboard upper = (passable & targets) << (8 * rows + files);
      if (rows == 0) {
        beside |= lower | upper;
      } else {
        above.add(lower);
        below.add(upper);
      }
    };
    if constexpr (Size == 1) {
      link(1, 0, kBoard);
      link(0, 1, kBoard);
    } else if constexpr (Size == 2) {
      link(2, 0, free(1, 0));
      link(0, 2, free(0, 1));
      for (const int way : {-1, 1}) link(1, way, free(1, 0) | free(0, way));
    } else {
      link(3, 0, free(1, 0) & free(2, 0));
      link(0, 3, free(0, 1) & free(0, 2));
      link(1, 0, (free(0, 1) & free(1, 1)) | (free(0, -1) & free(1, -1)));
      link(0, 1, (free(1, 0) & free(1, 1)) | (free(-1, 0) & free(-1, 1)));
      for (const int way : {-1, 1}) {
        const Bitboard diagonal = (free(1, 0) | free(0, way)) & free(1, way);
        link(2, way, diagonal | (free(1, 0) & free(2, 0)));
        link(1, 2 * way, diagonal | (free(0, way) & free(0, 2 * way)));
      }
    }
  }
};

}  // namespace ringside::gyges
