// Rows 3 and 4 are empty after the set-ups, so the only series that cross from one side's rings to the
// other's are those of a 3 on its second row, straight along the file. Call South's such rings *bridges*.
//
// After its last crossing, a winning chain uses North's rings alone, so for each file we list once the
// replies that lose to a crossing there. If South can bounce on a bridge by its own rings, which North's
// cannot hinder, all the replies of that file's list lose. That leaves one case: South reaches the second
// bridge only by crossing the first and coming back over one of North's. Those few replies are tried.

#include "search/theory/first_move_wins.hpp"

#include <array>
#include <bitset>

#include "engine/gyges/chains.hpp"
#include "engine/gyges/ring_floods.hpp"
#include "engine/gyges/setups.hpp"

namespace ringside::theory {
namespace {

using namespace gyges;

constexpr std::size_t kReplies = 83160;
constexpr int kSpan = 24;  // the shift from row 2 to row 5

struct Crossing {
  std::bitset<kReplies> lost;                                ///< by index in `all_setups`
  std::vector<std::pair<std::size_t, Board>> with_way_back;  ///< the lost that have a bridge of their own
};

const Crossing& crossing_at(Square bridge) {
  static const auto crossings = [] {
    std::array<Crossing, kFiles> by_file;
    const std::vector<Move>& replies = all_setups(2);
    for (std::size_t index = 0; index < replies.size(); ++index) {
      const Board north = replies[index].setup_rings().flipped();
      for (const Square landing : Squares(north.occupied() & row_mask(5))) {
        if (!winning_chain(north.with(square_at(2, file_of(landing)), 3))) continue;
        Crossing& crossing = by_file[file_of(landing)];
        crossing.lost.set(index);
        if (north.rings(3) & row_mask(5)) crossing.with_way_back.emplace_back(index, north);
      }
    }
    return by_file;
  }();
  return crossings[file_of(bridge)];
}

Bitboard reachable_bridges(const Board& south) {
  Bitboard ends = 0;
  for (const Square from : Squares(playing_rings(south)))
    ends |= landings(south, from, flood_each(south, bit(from)).of(from));
  return (ends & row_mask(5)) >> kSpan;
}

int lost_by_detour(Move setup, Square first, Square second) {
  const Bitboard ways_back = (setup.setup_rings().occupied() & row_mask(2) & ~bit(first) & ~bit(second));
  const Crossing& direct = crossing_at(first);
  int count = 0;
  for (const auto& [index, north] : crossing_at(second).with_way_back) {
    const bool possible = (north.occupied() & bit(first) << kSpan) && (north.rings(3) & ways_back << kSpan);
    if (possible && !direct.lost[index] && winning_chain(board_after(north, setup))) ++count;
  }
  return count;
}

}  // namespace

int replies_lost_in_one(Move south) {
  const Board rings = south.setup_rings();
  const Bitboard reached = reachable_bridges(rings);
  if (!reached) return 0;
  const Square first = lowest(reached);
  const auto lost = static_cast<int>((crossing_at(first).lost | crossing_at(highest(reached)).lost).count());
  const Bitboard unreached = rings.rings(3) & row_mask(2) & ~reached;
  return unreached ? lost + lost_by_detour(south, first, lowest(unreached)) : lost;
}

}  // namespace ringside::theory
