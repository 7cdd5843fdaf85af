#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "engine/bounded_list.hpp"
#include "engine/game.hpp"
#include "search/core/score.hpp"
#include "search/solver/proof_costs.hpp"

namespace ringside {

/// What one thread has learnt about moves during a proof, whose positions differ little and mostly fall to
/// the same few attacks. Moves share slots, so any that it gives may be illegal.
template <Game G>
class ProofHistory {
  static constexpr std::size_t kKillers = 3;

 public:
  using Move = typename G::Move;

  /// The last move of each side.
  struct Exchange {
    Move attack{};
    Move defence{};
  };

  /// The move that last won after the same exchange.
  Move reply(Exchange last) const { return replies_[slot(last)].move; }

  /// Moves that have left no defence after the same attack, likeliest first.
  BoundedList<Move, kKillers + 1> finishers(Exchange last) const {
    BoundedList<Move, kKillers + 1> moves;
    const Reply& exact = replies_[slot(last)];
    const Move first = exact.finishes && exact.defence == last.defence ? exact.move : Move{};
    if (first != Move{}) moves.push_back(first);
    for (const Move killer : killers_[slot(killers_, last.attack.code)]) {
      if (killer != Move{} && killer != first) moves.push_back(killer);
    }
    return moves;
  }

  /// What to take off the surprise of an attack, for how it has done lately.
  int bonus(Move attack) const { return bonuses_[slot(bonuses_, attack.code)]; }

  /// Higher for a defence that has lately led to better positions.
  int strength(Move defence) const { return strengths_[slot(strengths_, defence.code)]; }

  void record_win(Exchange last, Move attack, bool finishes) {
    replies_[slot(last)] = {last.defence, attack, finishes};
    approach(bonuses_[slot(bonuses_, attack.code)], costs::kWinBonus, 4);
    if (!finishes) return;
    auto& killers = killers_[slot(killers_, last.attack.code)];
    const auto old = std::find(killers.begin(), killers.end() - 1, attack);
    std::shift_right(killers.begin(), old + 1, 1);
    killers[0] = attack;
  }

  void record_setback(Move attack) {
    approach(bonuses_[slot(bonuses_, attack.code)], -costs::kWinBonus / 4, 8);
  }

  void record_defence(Move defence, Score for_attacker) {
    approach(strengths_[slot(strengths_, defence.code)], 2 * Score::kPerLogOdds - for_attacker.raw(), 2);
  }

 private:
  struct Reply {
    Move defence;
    Move move;
    bool finishes;
  };

  template <class T, std::size_t Size>
  static std::size_t slot(const std::array<T, Size>& /*table*/, std::uint32_t code) {
    return code * 0x9E3779B1U >> (32 - std::countr_zero(Size));
  }
  std::size_t slot(Exchange last) const {
    return slot(replies_, last.attack.code * 0x85EBCA6BU + last.defence.code);
  }

  static void approach(std::int16_t& value, int target, int slowness) {
    value += (target - value) / slowness;
  }

  std::array<Reply, 2048> replies_{};
  std::array<std::array<Move, kKillers>, 1024> killers_{};
  std::array<std::int16_t, 8192> bonuses_{};
  std::array<std::int16_t, 8192> strengths_{};
};

}  // namespace ringside
