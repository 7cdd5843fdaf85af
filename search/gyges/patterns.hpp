#pragma once

#include <algorithm>

#include "engine/gyges/links.hpp"
#include "engine/gyges/survey.hpp"

// What the networks are told about a square or a side, each as a small number.
namespace ringside::gyges::patterns {

constexpr int kMostThreats = 5;

// A square's *access* says who controls it: 1 the mover, 2 the opponent, 3 both.
// Its *role* adds 4 if a ring there may lead to the mover's goal, and 8 if to the opponent's.
constexpr int kAccesses = 4;
constexpr int kRoles = 16;

constexpr int kLinkPatterns = 3 * 3 * 2;
constexpr int kNeighbourhoods = 2 * 2 * 3;
constexpr int kRingMixes = 5 * 5 * 5;

inline int has(Bitboard squares, Square square) {
  return static_cast<int>((squares >> index_of(square)) & 1);
}
inline int sized_row(int size, Square square) { return (size - 1) * kRows + row_of(square) - 1; }
inline int sized_square(int size, Square square) {
  return sized_row(size, square) * kFiles + file_of(square);
}
inline int nearest_row(const Prospects& side) { return row_of(lowest(side.origins)); }

inline int nearest_rows(const Survey& survey) {
  return (nearest_row(survey.mover) - 1) * kRows + nearest_row(survey.opponent) - 1;
}

/// The squares on which each side could play a ring or bounce on it.
struct Control {
  Bitboard mover;
  Bitboard opponent;

  explicit Control(const Survey& survey)
      : mover(survey.mover.reach | rows_up_to(nearest_row(survey.mover))),
        opponent(survey.opponent.reach | (kBoard & ~rows_below(nearest_row(survey.opponent)))) {}

  int access(Square square) const { return has(mover, square) + 2 * has(opponent, square); }

  int role(const Survey& survey, int size, Square square) const {
    return access(square) + 4 * has(survey.mover.leads[size - 1], square) +
           8 * has(survey.opponent.leads[size - 1], square);
  }
};

inline int count_at(Tally tally, Square square) { return has(tally.one, square) + has(tally.two, square); }
inline int count_pattern(const Links& links, Square square) {
  return count_at(links.above, square) * 3 + count_at(links.below, square);
}
inline int link_pattern(const Links& links, Square square) {
  return count_pattern(links, square) * 2 + has(links.beside, square);
}

/// By size, the rings that a ring on each square would land on.
inline std::array<Links, 3> links_out(const Board& board) {
  std::array<Links, 3> links;
  links[0].add<1>(board.occupied(), board.empty());
  links[1].add<2>(board.occupied(), board.empty());
  links[2].add<3>(board.occupied(), board.empty());
  return links;
}

/// The rings that would land on each square.
inline Links links_in(const Board& board) {
  Links links;
  links.add<1>(board.rings(1), board.empty());
  links.add<2>(board.rings(2), board.empty());
  links.add<3>(board.rings(3), board.empty());
  return links;
}

/// Whether there are rings above and below a square, and on how many sides it has a ring or the edge.
inline int neighbourhood(const Board& board, Square square) {
  const Bitboard closed = ~board.empty();
  return has(board.occupied() >> 8, square) + 2 * has(board.occupied() << 8, square) +
         4 * (has(closed >> 1, square) + has(closed << 1, square));
}

/// How many rings of each size a side may move, and how far they are from its home row.
inline int origin_pattern(const Board& board, Bitboard origins, int advance) {
  int mix = 0;
  for (const int size : kSizes) mix = mix * 5 + std::min(count_bits(board.rings(size) & origins), 4);
  return mix * 3 + std::min(advance, 2);
}

/// How many squares there are on which one more ring of this size would give a side a way to its goal.
inline int threat_squares(const Board& board, Bitboard control, const Prospects& side, int size) {
  return std::min(count_bits(board.empty() & control & side.leads[size - 1]), kMostThreats);
}

}  // namespace ringside::gyges::patterns
