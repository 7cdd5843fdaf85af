#include "engine/gyges/families.hpp"

#include <array>

#include "engine/gyges/drop_filter.hpp"
#include "engine/gyges/lift.hpp"

namespace ringside::gyges {
namespace {

/// Sorts the moves of one position into families, so that no two moves lead to the same position.
class FamilyMaker {
 public:
  /// Calls `visit` for each family of the lifted ring until a call returns true, and says whether one did.
  bool any_family(const Lift& lift, auto&& visit) {
    punches_[file_of(lift.from)] = lift.punches;
    if (visit(own_size(lift))) return true;
    for (const Square target : Squares(lift.punches & ~lift.standing.rings(lift.size))) {
      if (visit(other_size(lift, target))) return true;
    }
    return false;
  }

 private:
  /// Punching a ring of one's own size looks just like moving straight to the drop square.
  Family own_size(const Lift& lift) {
    Family family{lift.standing, lift.stops, lift.stops, lift.from, lift.from, lift.size};
    if (const Bitboard twins = lift.punches & lift.standing.rings(lift.size)) {
      family.punched = lowest(twins);
      family.drops |= lift.drops_for(family.punched);
    }
    if (null_move_made_) family.drops &= ~bit(lift.from);
    null_move_made_ = null_move_made_ || (family.drops & bit(lift.from));
    return family;
  }

  Family other_size(const Lift& lift, Square target) const {
    // Two rings of one row may each be able to swap places with the other.
    const bool swap_made =
        row_of(target) == row_of(lift.from) && (punches_[file_of(target)] & bit(lift.from));
    return {lift.standing.without(target).with(target, lift.size),
            swap_made ? lift.drops & ~bit(lift.from) : lift.drops,
            0,
            lift.from,
            target,
            lift.standing.size_at(target)};
  }

  std::array<Bitboard, kFiles> punches_{};
  bool null_move_made_ = false;
};

/// A search meets the same chains again and again, so each thread keeps its filters.
DropFilter& filter_for(Side side) {
  thread_local std::array<DropFilter, 2> filters;
  return filters[static_cast<int>(side)];
}

bool any_family(const Position& position, auto&& visit) {
  FamilyMaker maker;
  return any_lift(position, [&](const Lift& lift) { return maker.any_family(lift, visit); });
}

}  // namespace

void safe_families(const Position& position, SafeFamilies& families, Surveys surveys) {
  families.clear();
  DropFilter& filter = filter_for(position.side);
  any_family(position, [&](const Family& family) {
    SafeFamily safe;
    safe.family = family;
    if (filter.keep_safe_drops(safe, surveys)) families.push_back(safe);
    return false;
  });
}

bool has_safe_family(const Position& position) {
  DropFilter& filter = filter_for(position.side);
  return any_family(position, [&](const Family& family) { return filter.has_safe_drop(family); });
}

}  // namespace ringside::gyges
