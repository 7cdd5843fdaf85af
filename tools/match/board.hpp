#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>

#include "tools/match/run_plan.hpp"
#include "tools/record/game_record.hpp"

namespace ringside {

/// Where one thread plays its games. Only the two players of the last game stay alive, so a tournament of
/// many needs no more memory than a match.
class Board {
 public:
  explicit Board(const RunPlan& plan) : plan_(plan) {}

  /// Nothing if the game was `cancelled`.
  std::optional<GameRecord> play(const Fixture& fixture, GameState opening,
                                 const std::function<bool()>& cancelled);

 private:
  struct Chair {
    std::size_t number = 0;
    std::unique_ptr<Player> player;
  };

  void seat(const Fixture& fixture);

  const RunPlan& plan_;
  std::array<Chair, 2> chairs_;
};

}  // namespace ringside
