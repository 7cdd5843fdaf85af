#pragma once

#include "engine/bounded_list.hpp"
#include "engine/gyges/position.hpp"
#include "engine/gyges/survey.hpp"

namespace ringside::gyges {

/// Every move leaves eleven rings standing and puts one ring down. A family is all the moves that leave the
/// same eleven and put down the same size, so that work on the eleven is done once for all of them.
struct Family {
  Board standing;
  Bitboard drops;  ///< where the twelfth ring may go
  Bitboard stops;  ///< those of the drops that the moving ring reaches itself; the rest need the punch
  Square from;
  Square punched;
  int size;  ///< of the twelfth ring

  Move move(Square drop) const {
    return (stops & bit(drop)) ? Move::plain(from, drop) : Move::punch(from, punched, drop);
  }
};

/// A family cut down to its safe drops, with the survey (`Lifted::any`) of its standing rings.
struct SafeFamily {
  Family family;
  Survey survey;
};

/// Six rings may move, and each may stop, or punch one of the eight rings of other sizes.
using SafeFamilies = BoundedList<SafeFamily, 6 * 9>;

enum class Surveys : std::uint8_t { wanted, unwanted };

/// Lists the moves after which the opponent cannot enter the goal, one for each position that can result.
void safe_families(const Position& position, SafeFamilies& families, Surveys surveys = Surveys::wanted);

bool has_safe_family(const Position& position);

}  // namespace ringside::gyges
