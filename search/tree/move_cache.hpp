#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <vector>

#include "search/core/limits.hpp"
#include "search/core/zeroed_array.hpp"
#include "search/tree/game_tree.hpp"

namespace ringside {

/// The latest lists of moves that a `GameTree` has made. Play does not depend on it.
///
/// Each thread writes to a circular buffer of its own, and reads from all. A writer claims room before it
/// writes, so a reader can tell afterwards whether what it copied was being overwritten.
template <Searchable G>
class MoveCache {
 public:
  /// Its part of a search's memory. More would mostly hold positions that never come again.
  static std::size_t share_of(std::size_t bytes, int threads) {
    return std::min<std::uint64_t>(bytes / 4, std::uint64_t{16} * kMib * threads);
  }

  MoveCache(std::size_t bytes, int threads)
      : slots_(bytes / sizeof(Word) / (kWordsPerSlot + 1) + 1),
        capacity_(std::max(slots_.size() * kWordsPerSlot / threads, kHeader + G::kMaxMoves)),
        words_(capacity_ * threads),
        claims_(threads) {}

  void expand(int thread, const GameTree<G>& tree, const typename G::Position& position,
              Candidates<G>& moves) {
    recall(thread, tree.key(position), moves, [&] { tree.expand(position, moves); });
  }

  /// The same moves, unranked.
  void safe_moves(int thread, const GameTree<G>& tree, const typename G::Position& position,
                  Candidates<G>& moves) {
    recall(thread, ~tree.key(position), moves, [&] {
      MoveList<G> safe;
      tree.safe_moves(position, safe);
      moves.clear();
      for (const auto move : safe) moves.push_back({move, 0, false});
    });
  }

 private:
  using Word = std::atomic<std::uint64_t>;

  struct alignas(64) Claim {
    Word words = 0;  ///< all that its thread has ever claimed
  };

  static constexpr std::size_t kHeader = 2;  // the key and the count
  static constexpr std::size_t kWordsPerSlot = 24;

  void recall(int thread, std::uint64_t key, Candidates<G>& moves, auto&& make) {
    Word& slot = slots_[(key >> 32) * slots_.size() >> 32];
    const std::uint64_t place = slot.load(std::memory_order_acquire);
    if (read(place % kMaxThreads, place / kMaxThreads, key, moves)) return;
    make();
    slot.store(write(thread, key, moves) * kMaxThreads + thread, std::memory_order_release);
  }

  Word* record(std::size_t thread, std::uint64_t start) const {
    return &words_[thread * capacity_ + start % capacity_];
  }

  bool read(std::size_t thread, std::uint64_t start, std::uint64_t key, Candidates<G>& moves) const {
    const auto intact = [&] {
      return claims_[thread].words.load(std::memory_order_relaxed) - start <= capacity_;
    };
    const Word* word = record(thread, start);
    if (word++->load(std::memory_order_acquire) != key) return false;
    const std::uint64_t count = word++->load(std::memory_order_acquire);
    if (!intact()) return false;
    moves.resize(count);
    for (Candidate<G>& move : moves) {
      const std::uint64_t bits = word++->load(std::memory_order_acquire);
      move = {typename G::Move{static_cast<std::uint32_t>(bits)}, static_cast<Surprise>(bits >> 32),
              (bits >> 48) != 0};
    }
    return intact();
  }

  /// Returns where the record starts.
  std::uint64_t write(int thread, std::uint64_t key, const Candidates<G>& moves) {
    std::uint64_t start = claims_[thread].words.load(std::memory_order_relaxed);
    if (const std::size_t room = capacity_ - start % capacity_; kHeader + moves.size() > room) start += room;
    claims_[thread].words.store(start + kHeader + moves.size(), std::memory_order_relaxed);
    Word* word = record(thread, start);
    word++->store(key, std::memory_order_release);
    word++->store(moves.size(), std::memory_order_release);
    for (const Candidate<G>& move : moves) {
      const std::uint64_t rest = static_cast<std::uint16_t>(move.surprise) | (move.forcing ? 1U << 16 : 0);
      word++->store(rest << 32 | move.move.code, std::memory_order_release);
    }
    return start;
  }

  ZeroedArray<Word> slots_;  ///< by key, the start of a record and its thread
  std::size_t capacity_;     ///< of each thread's buffer
  ZeroedArray<Word> words_;
  std::vector<Claim> claims_;
};

}  // namespace ringside
