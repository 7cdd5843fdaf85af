#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "engine/bounded_list.hpp"
#include "engine/game.hpp"

namespace ringside {

/// The number of an input of a network that is 1. All other inputs are 0.
using Feature = std::uint16_t;

inline constexpr std::size_t kMaxFeatures = 72;
using Features = BoundedList<Feature, kMaxFeatures>;

/// The outputs of the policy network whose sum rates a move.
using MoveCode = std::array<std::uint16_t, 4>;

/// The safe moves of a position as the policy network sees them: in groups that share their inputs.
struct MoveSketch {
  static constexpr std::size_t kMaxGroups = 64;
  static constexpr std::size_t kMaxCodes = 2048;

  struct Group {
    Features features;
    std::uint16_t begin;
    std::uint16_t end;
  };

  BoundedList<Group, kMaxGroups> groups;
  BoundedList<MoveCode, kMaxCodes> codes;

  std::span<const MoveCode> codes_of(const Group& group) const {
    return {codes.data() + group.begin, codes.data() + group.end};
  }
};

/// How unlikely a move is to be the best: -log2 of its probability, in sixteenths of a bit.
using Surprise = std::int16_t;
inline constexpr int kSurprisePerBit = 16;

/// A safe move, with what is known about it before it is searched.
template <Game G>
struct Candidate {
  typename G::Move move;
  Surprise surprise;
  bool forcing;  ///< it may threaten to win
};

template <Game G>
using Candidates = BoundedList<Candidate<G>, G::kMaxMoves>;

}  // namespace ringside
