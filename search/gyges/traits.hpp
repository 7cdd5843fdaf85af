#pragma once

#include <string_view>

#include "engine/gyges/gyges.hpp"
#include "search/tree/traits.hpp"

namespace ringside {

/// Nobody owns a ring in Gygès, so what counts is who can reach it and whether it leads on to a goal.
template <>
struct GameTraits<gyges::Gyges> {
  static constexpr std::string_view kInputs = "gyges-reach-2";
  static constexpr int kValueInputs = 5050;
  static constexpr int kPolicyInputs = 3840;
  static constexpr int kPolicyOutputs = 4500;
  static constexpr ProofTuning kProofTuning{.per_attack = 1.37F, .easy_defence = 7};

  static bool describe(const gyges::Position& position, Features& features);
  static void sketch(const gyges::Position& position, Candidates<gyges::Gyges>& candidates,
                     MoveSketch& sketch);
  static Score hand_value(const gyges::Position& position);

  /// The number of series in the move's shortest route.
  static int complexity(const gyges::Position& position, gyges::Move move);

  static Tuning tuning();
  static Ladder levels();
  static BenchSuite bench_suite();
  static gyges::Position training_start(const Network* network, Variant& variant, Random& random);
};

}  // namespace ringside
