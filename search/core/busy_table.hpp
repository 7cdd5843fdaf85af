#pragma once

#include <array>
#include <atomic>
#include <cstdint>

namespace ringside {

/// The positions that some thread is searching now. All threads walk the same tree, and where every move
/// must be searched anyway, each puts off the moves that another has taken (Weill's ABDADA). A collision
/// only changes the order of work.
class BusyTable {
 public:
  /// Marks a position for as long as it lives. With no table it does nothing.
  class Mark {
   public:
    Mark(BusyTable* table, std::uint64_t key) : slot_(table != nullptr ? &table->slot(key) : nullptr) {
      if (slot_ != nullptr) slot_->store(key, std::memory_order_relaxed);
    }
    Mark(const Mark&) = delete;
    Mark& operator=(const Mark&) = delete;
    ~Mark() {
      if (slot_ != nullptr) slot_->store(0, std::memory_order_relaxed);
    }

   private:
    std::atomic<std::uint64_t>* slot_;
  };

  bool contains(std::uint64_t key) { return slot(key).load(std::memory_order_relaxed) == key; }

 private:
  std::atomic<std::uint64_t>& slot(std::uint64_t key) { return slots_[key % slots_.size()]; }

  std::array<std::atomic<std::uint64_t>, 4096> slots_{};
};

}  // namespace ringside
