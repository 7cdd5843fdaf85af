#include "tools/analysis/review/assessor.hpp"

#include <algorithm>

#include "search/library/searcher.hpp"

namespace ringside {
namespace {

constexpr int kPliesAlwaysSeen = 3;  // whatever the limits
constexpr double kProofShare = 0.4;

/// Bounds a proof when only the depth is limited, since showing that there is none can take hours.
constexpr std::uint64_t kProofNodesPerPly = 20'000;

std::size_t half_of(std::size_t hash_mib) { return std::max<std::size_t>(hash_mib / 2, 1); }

SearchSettings for_searcher(SearchSettings settings) {
  settings.level = kMaxLevel;
  settings.hash_mib = half_of(settings.hash_mib);
  return settings;
}

Limits for_solver(Limits limits) {
  if (limits.depth && !limits.seconds && !limits.nodes) limits.nodes = kProofNodesPerPly * *limits.depth;
  return limits;
}

Score score_of_last_move(Result result, Side mover) {
  if (result == Result::draw) return Score::draw();
  return result == win_for(mover) ? Score::win_in(1) : Score::loss_in(1);
}

}  // namespace

Assessor::Assessor(std::string_view game, const SearchSettings& settings, std::uint64_t seed)
    : searcher_(make_searcher(game, for_searcher(settings))),
      solver_(make_solver(game, {settings.threads, half_of(settings.hash_mib), settings.network})) {
  searcher_->new_game(seed);
}

Line Assessor::position(const GameState& state, const Limits& limits) {
  if (state.in_setup()) {
    // Only some of the set-ups are tried, so if all of those lose, nothing is proved.
    const Line line = candidates(state, 1, limits).front();
    return line.score.is_loss() ? unproved(line) : line;
  }
  if (const auto proof = prove(state, share_of(limits, kProofShare))) return *proof;
  return candidates(state, 1, share_of(limits, 1 - kProofShare)).front();
}

Line Assessor::move(const GameState& state, const std::string& move, const Limits& limits) {
  GameState after = state;
  after.play(move);
  if (const auto ending = after.ending())
    return {score_of_last_move(ending->result, state.side_to_move()), {move}};
  return preceded_by(move, position(after, limits));
}

Line Assessor::setup(const GameState& state, const std::string& move, const Limits& limits) {
  return searcher_->search(state, {.limits = limits, .only_moves = {move}}).lines.front();
}

std::vector<Line> Assessor::candidates(const GameState& state, int count, const Limits& limits) {
  return searcher_->search(state, {.limits = limits, .lines = count}).lines;
}

std::optional<std::string> Assessor::escape(const GameState& state, int plies, const Limits& limits) {
  if (state.in_setup() || plies > kMaxDepth) return std::nullopt;
  return solver_->escape(state, plies, for_solver(limits));
}

std::optional<Line> Assessor::prove(const GameState& state, const Limits& limits) {
  Solution solution = solver_->solve(state, {.limits = for_solver(limits), .shortest = true});
  const bool is_short = solution.plies && *solution.plies <= kPliesAlwaysSeen && !solution.pv.empty();
  if (!is_short && (solution.no_result_within < kPliesAlwaysSeen || solution.pv.empty())) {
    Solution sure = solver_->solve(
        state, {.limits = {.cancelled = limits.cancelled}, .max_plies = kPliesAlwaysSeen, .shortest = true});
    if (sure.plies) solution = std::move(sure);
  }
  if (!solution.plies || solution.pv.empty()) return std::nullopt;
  return Line{*solution.score(), solution.pv};
}

Line preceded_by(const std::string& move, Line reply) {
  reply.moves.insert(reply.moves.begin(), move);
  return {reply.score.for_previous_mover(), std::move(reply.moves)};
}

Line unproved(Line line) { return {Score::estimate(line.score.raw()), std::move(line.moves)}; }

}  // namespace ringside
