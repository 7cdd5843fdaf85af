#pragma once

#include "engine/nim/nim.hpp"
#include "search/tree/traits.hpp"

namespace ringside {

/// It knows nothing of the game's theory, so whatever the searches get right, they have found.
template <>
struct GameTraits<nim::Nim> {
  static constexpr std::string_view kInputs = "nim-heap-1";
  static constexpr int kValueInputs = nim::kMostStones + 1;
  static constexpr int kPolicyInputs = kValueInputs;
  static constexpr int kPolicyOutputs = nim::kMostTaken + 1;
  static constexpr ProofTuning kProofTuning{.per_attack = 1.2F, .easy_defence = 1.5F};

  static bool describe(nim::Position position, Features& features) {
    features.push_back(static_cast<Feature>(position.stones));
    return nim::Nim::threatened(position);
  }

  static void sketch(nim::Position position, Candidates<nim::Nim>& candidates, MoveSketch& sketch) {
    MoveList<nim::Nim> moves;
    nim::Nim::safe_moves(position, moves);
    candidates.clear();
    sketch.codes.clear();
    for (const nim::Move move : moves) {
      candidates.push_back({move, 0, false});
      sketch.codes.push_back({0, static_cast<std::uint16_t>(move.code)});
    }
    MoveSketch::Group group{{}, 0, static_cast<std::uint16_t>(moves.size())};
    describe(position, group.features);
    sketch.groups.clear();
    sketch.groups.push_back(group);
  }

  static Score hand_value(nim::Position /*position*/) { return Score::estimate(0); }
  static int complexity(nim::Position /*position*/, nim::Move /*move*/) { return 1; }

  /// With no search for a forced win beforehand, each algorithm has to do its own work.
  static Tuning tuning() {
    return {.probe_percent = 0,
            .base_cost = 16,
            .first_look_percent = 30,
            .first_look_per_bit = 64,
            .steady_percent = 50,
            .changing_percent = 100,
            .exploration = 100,
            .minimax_percent = 50};
  }

  static Ladder levels() {
    Ladder ladder;
    for (std::size_t step = 0; step < ladder.size(); ++step) {
      ladder[step] = {.attention = 100, .nodes = std::uint64_t{2} << step};
    }
    return ladder;
  }

  static BenchSuite bench_suite() { return {4, 4, {"heap 21 left"}}; }

  static nim::Position training_start(const Network* /*network*/, Variant& variant, Random& /*random*/) {
    return nim::Nim::start(variant);
  }
};

}  // namespace ringside
