#include "engine/games.hpp"
#include "game_list/present.hpp"
#include "tools/present/presenter.hpp"

namespace ringside {

const Presenter& presenter(const GameState& state) {
  return with_game(state.game(), []<Game G>() -> const Presenter& { return presenter_of(G{}); });
}

}  // namespace ringside
