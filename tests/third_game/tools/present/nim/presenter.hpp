#pragma once

#include "engine/nim/nim.hpp"
#include "tools/present/presenter.hpp"

namespace ringside::nim {

/// The stones lie in rows of seven.
class NimPresenter final : public Presenter {
 public:
  Scene scene(const GameState& state) const override {
    Scene scene{.rows = kMostStones / kFiles, .files = kFiles};
    for (std::uint32_t stone = 0; stone < stones(state); ++stone) scene.pieces[square_of(stone)] = "o";
    return scene;
  }

  MoveSquares last_move(const GameState& state) const override { return {.from = square_of(stones(state))}; }

  std::string rules() const override { return "Take one, two or three stones. Whoever takes the last wins."; }

 private:
  static constexpr int kFiles = 7;

  static std::uint32_t stones(const GameState& state) { return state.history<Nim>().position().stones; }
  static std::string square_of(int stone) { return square_name(stone / kFiles + 1, stone % kFiles); }
};

inline const Presenter& presenter_of(Nim /*game*/) {
  static const NimPresenter presenter;
  return presenter;
}

}  // namespace ringside::nim
