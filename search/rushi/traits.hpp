#pragma once

#include <algorithm>
#include <string_view>

#include "engine/rushi/rushi.hpp"
#include "search/tree/traits.hpp"

namespace ringside {

/// Rushi is a race in which each side can stand in the other's way until the deadline.
template <>
struct GameTraits<rushi::Rushi> {
  static constexpr std::string_view kInputs = "rushi-race-1";
  static constexpr int kValueInputs = 1588;
  static constexpr int kPolicyInputs = kValueInputs;
  static constexpr int kPolicyOutputs = 1441;
  static constexpr ProofTuning kProofTuning{.per_attack = 1.2F, .easy_defence = 1.5F};

  static bool describe(const rushi::Position& position, Features& features);
  static void sketch(const rushi::Position& position, Candidates<rushi::Rushi>& candidates,
                     MoveSketch& sketch);
  static Score hand_value(const rushi::Position& position);
  static int complexity(const rushi::Position& /*position*/, rushi::Move /*move*/) { return 1; }

  static constexpr int kFadePlies = 120;  ///< fitted to the results of self-play

  /// Locks and the moves up to the deadline are all that cannot be undone.
  static int progress(const rushi::Position& position) {
    return std::min(position.count, rushi::kDeadline) + position.locked_count(Side::first) +
           position.locked_count(Side::second);
  }

  static Tuning tuning();
  static Ladder levels();
  static BenchSuite bench_suite();
  static rushi::Position training_start(const Network* network, Variant& variant, Random& random);
};

}  // namespace ringside
