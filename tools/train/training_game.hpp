#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/variant.hpp"

namespace ringside::train {

/// A game of self-play, cut down to what a network learns from. Moves are the engine's codes.
struct TrainingGame {
  struct Step {
    std::uint32_t best;    ///< what the search chose
    std::uint32_t played;  ///< another move, where the game explored
    std::int16_t score;    ///< of the search, as `Score::raw`

    friend bool operator==(const Step&, const Step&) = default;
  };

  Variant variant;
  std::string start;  ///< past the set-ups
  std::vector<Step> steps;

  friend bool operator==(const TrainingGame&, const TrainingGame&) = default;
};

/// The bytes of a positions file: a line "ringside-positions FORMAT GAME CHECKSUM", then the games.
std::string positions_bytes(std::string_view game, const std::vector<TrainingGame>& games);

/// Throws `InputError` if the bytes are damaged, of a newer format or for another game.
std::vector<TrainingGame> read_positions(std::string_view bytes, std::string_view game);

}  // namespace ringside::train
