#pragma once

#include <atomic>
#include <cstdint>
#include <optional>

#include "search/core/zeroed_array.hpp"
#include "search/tree/evaluator.hpp"

namespace ringside {

/// The latest appraisals by one evaluator, which threads share. A search meets a third of its positions
/// again.
class ScoreCache {
 public:
  std::optional<Appraisal> find(std::uint64_t key) const {
    const std::uint64_t bits = slot(key).load(std::memory_order_relaxed);
    if ((bits ^ key) >> kIndexBits != 0) return std::nullopt;
    return Appraisal{Score::from_raw(static_cast<std::int16_t>(bits) >> 2), (bits & 1) != 0, (bits & 2) != 0};
  }

  void store(std::uint64_t key, const Appraisal& appraisal) {
    const auto low = static_cast<std::uint16_t>(appraisal.score.raw() * 4 + (appraisal.threatened ? 1 : 0) +
                                                (appraisal.may_be_doomed ? 2 : 0));
    slot(key).store(key >> kIndexBits << kIndexBits | low, std::memory_order_relaxed);
  }

  void rule_out_doom(std::uint64_t key) {
    if (auto appraisal = find(key)) store(key, {appraisal->score, appraisal->threatened, false});
  }

 private:
  static constexpr int kIndexBits = 16;  // in a slot, the appraisal takes their place

  std::atomic<std::uint64_t>& slot(std::uint64_t key) const { return slots_[key % (1 << kIndexBits)]; }

  ZeroedArray<std::atomic<std::uint64_t>> slots_{1 << kIndexBits};
};

}  // namespace ringside
