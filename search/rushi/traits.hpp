#pragma once

#include <algorithm>
#include <string_view>

#include "engine/rushi/rushi.hpp"
#include "search/rushi/endgame_table.hpp"
#include "search/tree/traits.hpp"

namespace ringside {

/// Rushi is a race in which each side can stand in the other's way until the deadline.
template <>
struct GameTraits<rushi::Rushi> {
  static constexpr std::string_view kInputs = "rushi-race-2";
  static constexpr int kValueInputs = 3346;
  static constexpr int kPolicyInputs = kValueInputs;
  static constexpr int kPolicyOutputs = 2449;
  static constexpr ProofTuning kProofTuning{.per_attack = 1.2F, .easy_defence = 1.5F, .promising = 500};

  static bool describe(const rushi::Position& position, Features& features);
  static void sketch(const rushi::Position& position, Candidates<rushi::Rushi>& candidates,
                     MoveSketch& sketch);
  static Score hand_value(const rushi::Position& position);
  static int complexity(const rushi::Position& /*position*/, rushi::Move /*move*/) { return 1; }

  static int idle_plies(std::span<const rushi::Position> game);

  using EndgameTable = rushi::EndgameTable;

  static Tuning tuning();
  static Ladder levels();
  static BenchSuite bench_suite();
  static rushi::Position training_start(const Network* network, Variant& variant, Random& random);
};

}  // namespace ringside
