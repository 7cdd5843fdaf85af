#include "tools/match/players/player.hpp"

#include <algorithm>

#include "search/library/searcher.hpp"
#include "tools/match/players/player_spec.hpp"
#include "tools/records/books.hpp"
#include "tools/records/networks.hpp"

namespace ringside {
namespace {

/// No estimate comes near a proved result.
const Line& nearly_best(const std::vector<Line>& lines, double margin, Random& random) {
  const Score best = lines.front().score;
  const auto too_costly = [&](const Line& line) {
    if (best.is_proved() || line.score.is_proved()) return line.score != best;
    return line.score.expected() < best.expected() - margin;
  };
  return lines[random.below(std::ranges::find_if(lines, too_costly) - lines.begin())];
}

class RandomPlayer : public Player {
 public:
  void new_game(std::uint64_t seed) override { random_ = Random(seed); }

  Decision choose(const GameState& state, const Turn& /*turn*/) override {
    const std::string move = state.random_move(random_);
    return {.move = move, .pv = {move}};
  }

 private:
  Random random_{0};
};

class SearchingPlayer : public Player {
 public:
  SearchingPlayer(const PlayerSpec& spec, std::string_view game)
      : spec_(spec),
        searcher_(make_searcher(
            game, with_book(spec.book,
                            {.algorithm = spec.algorithm == "mcts" ? Algorithm::mcts : Algorithm::alphabeta,
                             .threads = player_threads(spec),
                             .hash_mib = spec.hash_mib.value_or(SearchSettings().hash_mib),
                             .level = spec.level.value_or(kMaxLevel),
                             .network = load_network(spec.net, game),
                             .tuning = spec.tuning}))) {}

  void new_game(std::uint64_t seed) override {
    searcher_->new_game(seed);
    random_ = Random(scramble(seed));
  }

  Decision choose(const GameState& state, const Turn& turn) override {
    const SearchReport report = searcher_->search(state, {.limits = player_limits(spec_, turn),
                                                          .lines = turn.variety.lines,
                                                          .on_progress = turn.on_progress,
                                                          .playing = !turn.advice});
    const Line& line = nearly_best(report.lines, turn.variety.margin, random_);
    return {.move = line.moves.front(),
            .score = line.score,
            .depth = report.depth,
            .nodes = report.nodes,
            .seconds = report.seconds,
            .pv = line.moves};
  }

 private:
  PlayerSpec spec_;
  std::unique_ptr<Searcher> searcher_;
  Random random_{0};
};

}  // namespace

std::unique_ptr<Player> make_player(const PlayerSpec& spec, std::string_view game, const EngineHost& host) {
  if (!spec.command.empty()) return make_outside_player(spec, game, host);
  if (spec.algorithm == "random") return std::make_unique<RandomPlayer>();
  return std::make_unique<SearchingPlayer>(spec, game);
}

}  // namespace ringside
