#pragma once

#include <string_view>

#include "engine/rushi/rushi.hpp"
#include "search/eval/features.hpp"
#include "search/score.hpp"

namespace ringside {

/// Rushi is a race in which each side can stand in the other's way until the deadline.
template <>
struct Knowledge<rushi::Rushi> {
  static constexpr std::string_view kInputs = "rushi-race-1";
  static constexpr int kValueInputs = 1588;
  static constexpr int kPolicyInputs = kValueInputs;
  static constexpr int kPolicyOutputs = 1441;

  static bool describe(const rushi::Position& position, Features& features);
  static void sketch(const rushi::Position& position, Candidates<rushi::Rushi>& candidates,
                     MoveSketch& sketch);
  static Score hand_value(const rushi::Position& position);
  static int complexity(const rushi::Position& /*position*/, rushi::Move /*move*/) { return 1; }
};

}  // namespace ringside
