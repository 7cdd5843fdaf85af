#pragma once

#include <concepts>
#include <string_view>

#include "search/eval/features.hpp"
#include "search/gyges/knowledge.hpp"
#include "search/rushi/knowledge.hpp"
#include "search/score.hpp"

namespace ringside {

/// A game that can be searched. The positions given are unfinished and have no winning move.
template <class G>
concept Searchable = Game<G> && requires(const typename G::Position& position, typename G::Move move,
                                         Features& features, Candidates<G>& candidates, MoveSketch& sketch) {
  // Names the meaning of the inputs and outputs below, so that a network made for others is refused.
  { Knowledge<G>::kInputs } -> std::convertible_to<std::string_view>;
  { Knowledge<G>::kValueInputs } -> std::convertible_to<int>;
  { Knowledge<G>::kPolicyInputs } -> std::convertible_to<int>;
  { Knowledge<G>::kPolicyOutputs } -> std::convertible_to<int>;

  // Lists the inputs of the value network, and says whether the side to move seems threatened.
  { Knowledge<G>::describe(position, features) } -> std::same_as<bool>;

  // Lists the safe moves, leaving their `surprise` at 0, and gives each its code, in the same order.
  { Knowledge<G>::sketch(position, candidates, sketch) } -> std::same_as<void>;

  // The evaluation without a network, which teaches the first one.
  { Knowledge<G>::hand_value(position) } -> std::same_as<Score>;

  // How hard a legal move is for a person to see, from 1.
  { Knowledge<G>::complexity(position, move) } -> std::same_as<int>;
};

}  // namespace ringside
