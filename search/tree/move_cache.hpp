#pragma once

#include <algorithm>
#include <cstdint>

#include "search/core/zeroed_array.hpp"
#include "search/tree/game_tree.hpp"

namespace ringside {

/// One thread's latest results of `GameTree::expand`, in a circular buffer. Play does not depend on it.
template <Searchable G>
class MoveCache {
 public:
  /// Each thread's part of a search's memory. More would mostly hold positions that never come again.
  static std::size_t share_of(std::size_t bytes, int threads) {
    return std::min(bytes / 4 / threads, 16 * kMib);
  }

  explicit MoveCache(std::size_t bytes)
      : moves_(std::max(bytes / kBytesPerMove, G::kMaxMoves)), slots_(moves_.size() / kMovesPerSlot + 1) {}

  void expand(const GameTree<G>& tree, const typename G::Position& position, Candidates<G>& moves) {
    const std::uint64_t key = tree.key(position);
    Slot& slot = slots_[(key >> 32) * slots_.size() >> 32];
    if (slot.key == key && written_ - slot.start <= moves_.size()) {
      moves.resize(slot.count);
      std::copy_n(&moves_[slot.start % moves_.size()], slot.count, moves.begin());
      return;
    }
    tree.expand(position, moves);
    const std::size_t room = moves_.size() - written_ % moves_.size();
    if (moves.size() > room) written_ += room;
    std::ranges::copy(moves, &moves_[written_ % moves_.size()]);
    slot = {key, written_, moves.size()};
    written_ += moves.size();
  }

 private:
  struct Slot {
    std::uint64_t key;
    std::uint64_t start;  ///< `written_` at the time
    std::size_t count;
  };

  static constexpr std::size_t kMovesPerSlot = sizeof(Slot);
  static constexpr std::size_t kBytesPerMove = sizeof(Candidate<G>) + sizeof(Slot) / kMovesPerSlot;

  ZeroedArray<Candidate<G>> moves_;
  ZeroedArray<Slot> slots_;
  std::uint64_t written_ = 0;
};

}  // namespace ringside
