#include "engine/gyges/drop_filter.hpp"

#include <utility>

#include "engine/gyges/flood.hpp"

namespace ringside::gyges {
namespace {

/// A dropped ring can only break a chain by standing on a square that it passes over, or behind its
/// origin, where it changes the row to play from.
Bitboard breaking_squares(const Chain& chain) { return chain.passed | rows_below(row_of(chain.origin)); }

bool holds(const Chain& chain, const Board& board) {
  const Bitboard missing = (chain.rings.rings(1) & ~board.rings(1)) |
                           (chain.rings.rings(2) & ~board.rings(2)) |
                           (chain.rings.rings(3) & ~board.rings(3));
  return !(missing | (breaking_squares(chain) & board.occupied()));
}

/// With no chain over the standing rings, a drop can make one only if the opponent can play it or bounce on
/// it and go on to the goal, or if it sticks the nearest row and so lets the next one play.
Bitboard dangerous_squares(const Board& standing, const Prospects& opponent, int size) {
  const Bitboard origins = flip(opponent.origins);
  const Bitboard usable = flip(opponent.reach) | rows_up_to(row_of(lowest(origins)));
  return (usable & flip(opponent.leads[size - 1])) | sticking_squares(standing, origins);
}

}  // namespace

bool DropFilter::keep_safe_drops(SafeFamily& safe) {
  Family& family = safe.family;
  const Board standing = family.standing.flipped();
  Bitboard defending = defences(standing);
  Bitboard drops = flip(family.drops) & defending;
  if (!drops) return false;

  safe.survey = survey(family.standing, Lifted::any);
  const Prospects& opponent = safe.survey.opponent;
  if (defending == kBoard && (opponent.reach & kOwnGoal)) {
    if (const auto chain = winning_chain(standing)) {
      remember(*chain);
      defending = breaking_squares(*chain);
      drops &= defending;
    }
  }

  Bitboard doubtful = defending == kBoard ? dangerous_squares(standing, opponent, family.size) : kBoard;
  if (doubtful & drops) drops &= ~completing_squares(standing, flip(opponent.origins), family.size);
  while (doubtful &= drops) {
    const Square drop = highest(doubtful);
    doubtful ^= bit(drop);
    if (const Chain* chain = refutation(standing, drop, family.size)) {
      drops ^= bit(drop);
      if (holds(*chain, standing)) drops &= breaking_squares(*chain);
    }
  }
  family.drops = flip(drops);
  return drops != 0;
}

bool DropFilter::has_safe_drop(const Family& family) {
  const Board standing = family.standing.flipped();
  bool first = true;
  for (Bitboard drops = flip(family.drops) & defences(standing); drops;) {
    const Square drop = highest(drops);
    const Chain* chain = refutation(standing, drop, family.size);
    if (chain == nullptr) return true;
    drops &= ~bit(drop) & (holds(*chain, standing) ? breaking_squares(*chain) : kBoard);
    if (drops && std::exchange(first, false))
      drops &= ~completing_squares(standing, nearest_rings(standing.occupied()), family.size);
  }
  return false;
}

Bitboard DropFilter::defences(const Board& standing) const {
  Bitboard squares = kBoard;
  for (const Chain& chain : standing_chains_)
    squares &= holds(chain, standing) ? breaking_squares(chain) : kBoard;
  return squares;
}

const Chain* DropFilter::refutation(const Board& standing, Square drop, int size) {
  const Board board = standing.with(drop, size);
  Chain& last = drop_chains_[size - 1][index_of(drop)];
  if ((known_.rings(size) & bit(drop)) && holds(last, board)) return &last;

  const auto chain = winning_chain(board);
  if (!chain) return nullptr;
  if (holds(*chain, standing)) remember(*chain);
  known_.by_size[size - 1] |= bit(drop);
  last = *chain;
  return &last;
}

void DropFilter::remember(const Chain& chain) {
  if (standing_chains_.full()) standing_chains_.pop_back();
  standing_chains_.push_back(chain);
}

}  // namespace ringside::gyges
