#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "search/network/features.hpp"
#include "tools/train/training_game.hpp"

namespace ringside::train {

/// Positions with what the networks should say about them. Each has two examples: an even index is a
/// position as it was played, and the next is its mirror image. Any number of threads may read at once.
class Examples {
 public:
  virtual ~Examples() = default;

  static std::unique_ptr<Examples> of(std::string_view game);

  virtual void add(const TrainingGame& record) = 0;
  virtual std::size_t size() const = 0;

  /// Lists the value network's inputs, and returns the expected result that it should learn: the search's,
  /// blended with those later in the same game.
  virtual float value(std::size_t index, Features& features) const = 0;

  /// Sketches the safe moves, and returns the number of the one that the search chose. Returns nothing
  /// where there is nothing to learn, as when every move loses.
  virtual std::optional<std::size_t> policy(std::size_t index, MoveSketch& sketch) const = 0;
};

}  // namespace ringside::train
