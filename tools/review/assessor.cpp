#include "tools/review/assessor.hpp"

namespace ringside {
namespace {

SearchSettings for_searcher(SearchSettings settings) {
  settings.level = kMaxLevel;
  return settings;
}

Score score_of_last_move(Result result, Side mover) {
  if (result == Result::draw) return Score::draw();
  return result == win_for(mover) ? Score::win_in(1) : Score::loss_in(1);
}

}  // namespace

Assessor::Assessor(std::string_view game, const SearchSettings& settings, std::uint64_t seed)
    : searcher_(make_searcher(game, for_searcher(settings))) {
  searcher_->new_game(seed);
}

Line Assessor::position(const GameState& state, const Limits& limits) {
  if (state.in_setup()) {
    // Only some of the set-ups are tried, so if all of those lose, nothing is proved.
    const Line line = candidates(state, 1, limits).front();
    return line.score.is_loss() ? unproved(line) : line;
  }
  return candidates(state, 1, limits).front();
}

Line Assessor::move(const GameState& state, const std::string& move, const Limits& limits) {
  GameState after = state;
  after.play(move);
  if (const auto ending = after.ending())
    return {score_of_last_move(ending->result, state.side_to_move()), {move}};
  return preceded_by(move, position(after, limits));
}

std::vector<Line> Assessor::candidates(const GameState& state, int count, const Limits& limits) {
  return searcher_->search(state, {.limits = limits, .lines = count}).lines;
}

Line preceded_by(const std::string& move, Line reply) {
  reply.moves.insert(reply.moves.begin(), move);
  return {reply.score.for_previous_mover(), std::move(reply.moves)};
}

Line unproved(Line line) { return {Score::estimate(line.score.raw()), std::move(line.moves)}; }

}  // namespace ringside
