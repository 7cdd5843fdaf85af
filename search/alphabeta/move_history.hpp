#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

#include "search/alphabeta/depth.hpp"

namespace ringside {

/// What one side's moves have turned out to be worth, in whatever position. Moves are known by a hash of
/// their code, so two may share a record.
class MoveHistory {
 public:
  static constexpr int kMostMerit = 4096;

  /// How often the move has lately caused a cutoff, or failed to where a later one did.
  int merit(std::uint32_t move) const { return merits_[index(move)]; }

  void add_merit(std::uint32_t move, int bonus) {
    std::int16_t& merit = merits_[index(move)];
    merit += bonus - merit * std::abs(bonus) / kMostMerit;
  }

  static int bonus_at(Depth depth) { return std::min(200 + 20 * depth.steps, kMostMerit / 2); }

  /// By how much searches have lately exceeded the static score of the position after the move.
  int correction(std::uint32_t move) const { return errors_[index(move)] / kErrorUnit; }

  void add_error(std::uint32_t move, int error) {
    constexpr int kMostError = 400;
    constexpr int kMemory = 8;
    std::int16_t& mean = errors_[index(move)];
    mean += (std::clamp(error, -kMostError, kMostError) * kErrorUnit - mean) / kMemory;
  }

 private:
  static constexpr int kIndexBits = 13;
  static constexpr int kErrorUnit = 16;

  static std::uint32_t index(std::uint32_t move) { return move * 0x9E3779B1U >> (32 - kIndexBits); }

  std::array<std::int16_t, 1 << kIndexBits> merits_{};
  std::array<std::int16_t, 1 << kIndexBits> errors_{};
};

}  // namespace ringside
