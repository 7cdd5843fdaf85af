#include "engine/gyges/drop_filter.hpp"

#include <utility>

#include "engine/gyges/flood.hpp"

namespace ringside::gyges {
namespace {

constexpr int kFewDrops = 2;  // so many are quicker to try one by one than to flood for

/// A dropped ring can only break a chain by standing on a square that it passes over, or behind its
/// origin, where it changes the row to play from.
Bitboard breaking_squares(const Chain& chain) { return chain.passed | rows_below(row_of(chain.origin)); }

/// With no chain over the standing rings, a drop can make one only if the opponent can play it or bounce on
/// it and go on to the goal, or if it sticks the nearest row and so lets the next one play.
Bitboard dangerous_squares(const Board& standing, const Prospects& opponent, int size) {
  const Bitboard origins = flip(opponent.origins);
  const Bitboard usable = flip(opponent.reach) | rows_up_to(row_of(lowest(origins)));
  return (usable & flip(opponent.leads[size - 1])) | sticking_squares(standing, origins);
}

}  // namespace

bool DropFilter::keep_safe_drops(SafeFamily& safe, Surveys surveys) {
  Family& family = safe.family;
  const Board standing = family.standing.flipped();
  const Bitboard defending = defences(standing);
  Bitboard drops = flip(family.drops) & defending;
  if (!drops) return false;

  Bitboard doubtful = kBoard;
  if (defending == kBoard) {
    safe.survey = survey(family.standing, Lifted::any);
    const Prospects& opponent = safe.survey.opponent;
    if (const auto chain = (opponent.reach & kOwnGoal) ? winning_chain(standing) : std::nullopt) {
      remember(Pattern::of(*chain));
      drops &= breaking_squares(*chain);
    } else {
      doubtful = dangerous_squares(standing, opponent, family.size);
    }
  }

  if (count_bits(doubtful & drops) > kFewDrops)
    drops &= ~completing_squares(standing, nearest_rings(standing.occupied()), family.size);
  while (doubtful &= drops) {
    const Square drop = highest(doubtful);
    doubtful ^= bit(drop);
    if (const Pattern* chain = refutation(standing, drop, family.size)) {
      drops ^= bit(drop);
      if (chain->holds(standing)) drops &= chain->breaking_squares();
    }
  }
  family.drops = flip(drops);
  if (drops && defending != kBoard && surveys == Surveys::wanted)
    safe.survey = survey(family.standing, Lifted::any);
  return drops != 0;
}

bool DropFilter::has_safe_drop(const Family& family) {
  const Board standing = family.standing.flipped();
  bool first = true;
  for (Bitboard drops = flip(family.drops) & defences(standing); drops;) {
    const Square drop = highest(drops);
    const Pattern* chain = refutation(standing, drop, family.size);
    if (chain == nullptr) return true;
    drops &= ~bit(drop) & (chain->holds(standing) ? chain->breaking_squares() : kBoard);
    if (drops && std::exchange(first, false))
      drops &= ~completing_squares(standing, nearest_rings(standing.occupied()), family.size);
  }
  return false;
}

DropFilter::Pattern DropFilter::Pattern::of(const Chain& chain) {
  const Board& rings = chain.rings;
  const Bitboard breaking = gyges::breaking_squares(chain);
  if (rings.occupied() & breaking) return {};  // it starts beyond a stuck row, which no pattern can tell
  return {rings.rings(1) | rings.rings(3), rings.rings(2) | rings.rings(3), rings.occupied() | breaking};
}

bool DropFilter::Pattern::holds(const Board& board) const {
  return !((((board.rings(1) | board.rings(3)) ^ odd) | ((board.rings(2) | board.rings(3)) ^ large)) &
           squares);
}

Bitboard DropFilter::defences(const Board& standing) const {
  Bitboard squares = kBoard;
  for (const Pattern& chain : standing_chains_)
    squares &= chain.breaking_squares() | -Bitboard{!chain.holds(standing)};
  return squares;
}

const DropFilter::Pattern* DropFilter::refutation(const Board& standing, Square drop, int size) {
  const Board board = standing.with(drop, size);
  Pattern& last = drop_chains_[size - 1][index_of(drop)];
  if (!last.holds(board)) {
    const auto chain = winning_chain(board);
    if (!chain) return nullptr;
    last = Pattern::of(*chain);
  }
  if (last.holds(standing)) remember(last);
  return &last;
}

void DropFilter::remember(const Pattern& chain) {
  standing_chains_[oldest_++ % standing_chains_.size()] = chain;
}

}  // namespace ringside::gyges
