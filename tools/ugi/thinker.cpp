#include "tools/ugi/thinker.hpp"

#include <algorithm>

#include "search/core/limits.hpp"
#include "search/library/searcher.hpp"
#include "tools/player/player_spec.hpp"

namespace ringside::ugi {
namespace {

constexpr int kVariedLines = 4;
constexpr double kVariedMargin = 0.02;  // of the expected result

}  // namespace

void Thinker::new_game(std::uint64_t seed) {
  seed_ = seed;
  random_ = Random(seed);
  if (searcher_) searcher_->new_game(seed);
}

void Thinker::prepare(const EngineOptions& options) {
  const std::string wanted = options.game + ',' + player_settings(options.player);
  if (searcher_ && wanted == made_for_) return;
  searcher_.reset();  // the old tables go first, to stay within the hash size
  searcher_ = make_searcher(options.game, search_settings(options.player, options.game));
  searcher_->new_game(seed_);
  made_for_ = wanted;
}

SearchReport Thinker::think(const GameState& state, const EngineOptions& options,
                            const SearchRequest& request) {
  if (options.player.algorithm == "random") return {{{Score::draw(), {state.random_move(random_)}}}};
  prepare(options);
  return options.randomize ? think_with_variety(state, request) : searcher_->search(state, request);
}

/// A search for several lines does not look for forced wins first, so an ordinary one comes before it.
SearchReport Thinker::think_with_variety(const GameState& state, SearchRequest request) {
  request.limits = share_of(request.limits, 0.5);
  SearchReport first = searcher_->search(state, request);
  if (first.score().is_proved() || request.limits.cancelled()) return first;

  SearchReport varied = searcher_->search(state, {.limits = request.limits, .lines = kVariedLines});
  if (request.limits.cancelled()) return first;
  const Score best = varied.score();
  const auto near_best = std::ranges::count_if(varied.lines, [&](const Line& line) {
    return !line.score.is_proved() && best.expected() - line.score.expected() <= kVariedMargin;
  });
  if (!best.is_proved()) std::swap(varied.lines.front(), varied.lines[random_.below(near_best)]);
  varied.nodes += first.nodes;
  varied.seconds += first.seconds;
  return varied;
}

}  // namespace ringside::ugi
