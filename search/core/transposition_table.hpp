#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <optional>

#include "search/core/budget.hpp"
#include "search/core/zeroed_array.hpp"

namespace ringside {

/// A hash table that threads share without locks. An `Entry` is 64 bits, and its `worth()` decides which is
/// dropped when a bucket is full.
///
/// A slot holds the entry, and the whole key XOR the entry (Hyatt and Mann), so a slot that two threads
/// wrote at once matches neither key. The table starts small and grows on request: short searches then stay
/// in the cache, and forgetting them is quick.
template <class Entry>
class TranspositionTable {
  static_assert(sizeof(Entry) == sizeof(std::uint64_t));

 public:
  explicit TranspositionTable(std::size_t max_bytes)
      : buckets_(std::max(max_bytes / sizeof(Bucket), kFirstSize)), size_(kFirstSize) {}

  std::optional<Entry> find(std::uint64_t key) const {
    for (const Slot& slot : bucket(key)) {
      const auto [held, bits] = slot.read();
      if (held == key) return std::bit_cast<Entry>(bits);
    }
    return std::nullopt;
  }

  /// Any `context` is passed on to `Entry::worth`.
  void store(std::uint64_t key, Entry entry, auto... context) {
    Slot* victim = nullptr;
    int least = INT32_MAX;
    for (Slot& slot : bucket(key)) {
      const auto [held, bits] = slot.read();
      if (held == key || held == 0) {
        victim = &slot;
        break;
      }
      if (const int worth = std::bit_cast<Entry>(bits).worth(context...); worth < least) {
        least = worth;
        victim = &slot;
      }
    }
    victim->write(key, std::bit_cast<std::uint64_t>(entry));
  }

  void prefetch(std::uint64_t key) const { __builtin_prefetch(&bucket(key)); }

  /// Grows towards room for `entries`, keeping what it holds unless the budget runs out meanwhile: moving a
  /// large table takes longer than a search may overstay. No other thread may be using the table.
  void reserve(std::uint64_t entries, Budget& budget, auto... context) {
    const std::size_t old_size = size_;
    if (entries / kSlots <= old_size || old_size == buckets_.size()) return;
    size_ = std::min<std::uint64_t>(std::max<std::uint64_t>(entries / kSlots, 4 * old_size), buckets_.size());
    // An entry's new bucket is never before its old one, so going backwards moves each once.
    for (std::size_t index = old_size; index-- > 0;) {
      if (index % kMovesPerCheck == 0 && budget.runs_out()) return;
      std::array<Contents, kSlots> moving;
      for (std::size_t i = 0; i < kSlots; ++i) {
        moving[i] = buckets_[index][i].read();
        buckets_[index][i].write(0, 0);
      }
      for (const Contents& contents : moving) {
        if (contents.key != 0) store(contents.key, std::bit_cast<Entry>(contents.bits), context...);
      }
    }
  }

  /// No other thread may be using the table.
  void clear() {
    buckets_.clear(size_);
    size_ = kFirstSize;
  }

 private:
  static constexpr std::size_t kSlots = 4;  // one cache line
  static constexpr std::size_t kFirstSize = 1024;
  static constexpr std::size_t kMovesPerCheck = 64;

  struct Contents {
    std::uint64_t key;
    std::uint64_t bits;
  };

  struct Slot {
    std::atomic<std::uint64_t> check;
    std::atomic<std::uint64_t> entry;

    Contents read() const {
      const std::uint64_t bits = entry.load(std::memory_order_relaxed);
      return {check.load(std::memory_order_relaxed) ^ bits, bits};
    }
    void write(std::uint64_t key, std::uint64_t bits) {
      entry.store(bits, std::memory_order_relaxed);
      check.store(key ^ bits, std::memory_order_relaxed);
    }
  };
  using Bucket = std::array<Slot, kSlots>;

  Bucket& bucket(std::uint64_t key) const { return buckets_[(key >> 32) * size_ >> 32]; }

  ZeroedArray<Bucket> buckets_;
  std::size_t size_;
};

}  // namespace ringside
