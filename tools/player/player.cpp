#include "tools/player/player.hpp"

#include "tools/player/outside_player.hpp"
#include "tools/player/player_spec.hpp"

namespace ringside {
namespace {

class RandomPlayer : public Player {
 public:
  void new_game(std::uint64_t seed) override { random_ = Random(seed); }

  Decision choose(const GameState& state, const Turn& /*turn*/) override {
    return {.move = state.random_move(random_)};
  }

 private:
  Random random_{0};
};

class SearchingPlayer : public Player {
 public:
  SearchingPlayer(const PlayerSpec& spec, std::string_view game)
      : spec_(spec), searcher_(make_searcher(game, search_settings(spec, game))) {}

  void new_game(std::uint64_t seed) override { searcher_->new_game(seed); }

  Decision choose(const GameState& state, const Turn& turn) override {
    const SearchReport report =
        searcher_->search(state, {.limits = player_limits(spec_, turn), .on_progress = turn.on_progress});
    return {.move = report.move(),
            .score = report.score(),
            .depth = report.depth,
            .nodes = report.nodes,
            .seconds = report.seconds};
  }

 private:
  PlayerSpec spec_;
  std::unique_ptr<Searcher> searcher_;
};

}  // namespace

std::unique_ptr<Player> make_player(const PlayerSpec& spec, std::string_view game) {
  if (!spec.command.empty()) return make_outside_player(spec, game);
  if (spec.algorithm == "random") return std::make_unique<RandomPlayer>();
  return std::make_unique<SearchingPlayer>(spec, game);
}

}  // namespace ringside
