#include <fmt/core.h>

#include <algorithm>

#include "tools/analysis/puzzles/attempt.hpp"
#include "tools/analysis/review/review.hpp"
#include "tools/present/words.hpp"
#include "tools/records/scores.hpp"

namespace ringside {
namespace {

/// The move, and what it threatens.
std::string with_threat(GameState state, const std::string& move) {
  state.play(move);
  const std::optional<GameState> threat = state.threat();
  return threat ? fmt::format("{}, which threatens {}", move, last_route_text(*threat)) : move;
}

/// How the side to move wins, beginning with `move`.
std::string way_to_win(const GameState& state, const std::string& move, int plies) {
  if (plies == 1) return "win at once with " + route_text(state, move);
  return fmt::format("force a win in {} with {}", plies_text(plies), with_threat(state, move));
}

/// The move that the opponent threatened before `after`, if it still wins there.
std::optional<std::string> standing_threat(const GameState& before, GameState after) {
  const std::optional<GameState> threat = before.threat();
  if (!threat || after.ending()) return std::nullopt;
  const std::string route = last_route_text(*threat);
  try {
    after.play(route);
  } catch (const InputError&) {
    return std::nullopt;
  }
  const bool wins = after.ending() && after.ending()->result == win_for(other(before.side_to_move()));
  return wins ? std::optional(route) : std::nullopt;
}

/// What the opponent gains by the move.
std::vector<Cause> what_it_allows(const GameState& before, const ReviewedMove& move) {
  GameState after = before;
  after.play(move.move);
  const std::string_view opponent = before.side_name(other(move.side));
  if (const auto route = standing_threat(before, after)) {
    return {{"threat",
             fmt::format("{} threatened {}, and this does not stop it.", opponent, *route),
             {move.move, after.play(*route)}}};
  }
  std::vector<Cause> causes =
      presenter(before).causes({before, move.sequel, move.best.moves, move.score.is_loss()});
  if (move.sequel.size() < 2) return causes;
  const std::string& reply = move.sequel[1];
  if (move.score.is_loss()) {
    causes.insert(causes.begin(),
                  {"forced-loss",
                   fmt::format("It lets {} {}.", opponent, way_to_win(after, reply, move.score.plies() - 1)),
                   move.sequel});
  } else if (const std::string answer = with_threat(after, reply); answer != reply) {
    causes.insert(causes.begin(), {"new-threat", fmt::format("It allows {}.", answer), move.sequel});
  }
  return causes;
}

}  // namespace

std::vector<Cause> reasons_for(const GameState& before, const ReviewedMove& move, const StopToken& stop) {
  const Line& best = move.best;
  std::vector<Cause> reasons;
  // Beside a missed win, what the opponent may do next is no cause unless it wins.
  if (!best.score.is_win() || move.score.is_loss()) reasons = what_it_allows(before, move);
  if (best.score.is_win()) {
    reasons.insert(reasons.begin(), {"missed-win",
                                     fmt::format("{} could {}.", before.side_name(move.side),
                                                 way_to_win(before, best.moves[0], best.score.plies())),
                                     best.moves});
  } else if (move.score.is_loss() && is_only_defence(before, best.moves[0], move.score.plies(), stop)) {
    reasons.push_back({"only-defence",
                       fmt::format("Only {} held: every move to another position loses within {}.",
                                   best.moves[0], plies_text(move.score.plies())),
                       best.moves});
  }
  if (reasons.empty()) {
    reasons.push_back(
        {"better-plan", fmt::format("Better was {}.", with_threat(before, best.moves[0])), best.moves});
  }
  for (Cause& reason : reasons)
    reason.ply = reason.line[0] == move.move ? std::min(reason.ply, reason.line.size() - 1) : 0;
  return reasons;
}

std::vector<std::string> purposes_of(const GameState& before, const ReviewedMove& move,
                                     const StopToken& stop) {
  constexpr int kReplyPlies = 2;
  if (move.score == Score::win_in(1)) return {"It wins the game."};
  GameState after = before;
  after.play(move.move);
  std::vector<std::string> purposes;
  const std::optional<GameState> threat = before.threat();
  if (threat && move.score > Score::loss_in(kReplyPlies) && !standing_threat(before, after)) {
    purposes.push_back(fmt::format("It stops the threat {}.", last_route_text(*threat)));
    if (is_only_defence(before, move.move, kReplyPlies, stop))
      purposes.emplace_back("Every move to another position loses at once.");
  }
  if (const std::optional<GameState> own = after.threat())
    purposes.push_back(fmt::format("It threatens {}.", last_route_text(*own)));
  if (move.score.is_win())
    purposes.push_back(fmt::format("It forces a win in {}.", plies_text(move.score.plies())));
  return purposes;
}

}  // namespace ringside
