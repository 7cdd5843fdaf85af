#include "tools/review/commentary.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/text.hpp"
#include "tools/cli/format.hpp"
#include "tools/review/pasted_game.hpp"

namespace ringside {
namespace {

std::string ending_sentence(const GameRecord& record, const GameState& state) {
  if (!record.ending) return "The game is unfinished.";
  if (record.detail == kAgreedDraw) return "Draw by agreement (1/2-1/2).";
  return cli::ending_text(state, *record.ending) + '.';
}

std::string forced_win_sentence(const ForcedWin& win, const GameState& state) {
  return fmt::format("In the last position {} has a forced win in {}: {}.", state.side_name(win.winner),
                     cli::count_text(win.plies, "ply", "plies"), join(win.pv, " "));
}

std::optional<Side> loser(const GameReview& review) {
  const std::optional<Ending>& ending = review.record.ending;
  if (!ending) return review.forced_win ? std::optional(other(review.forced_win->winner)) : std::nullopt;
  if (ending->result == Result::draw) return std::nullopt;
  return ending->result == Result::first_wins ? Side::second : Side::first;
}

/// Of the loser's faults since it last stood well, the one that gave most away.
const ReviewedMove* turning_point(const GameReview& review) {
  const auto cost = [](const ReviewedMove& move) {
    return move.best.score.expected() - move.score.expected();
  };
  const std::optional<Side> side = loser(review);
  const ReviewedMove* worst = nullptr;
  for (const ReviewedMove& move : review.moves) {
    if (move.side != side) continue;
    if (move.score >= Score::draw()) {
      worst = nullptr;
    } else if (is_fault(move.judgement) && (worst == nullptr || cost(move) >= cost(*worst))) {
      worst = &move;
    }
  }
  return worst;
}

}  // namespace

GameState before_reviewed_moves(const GameReview& review) {
  GameRecord earlier = review.record;
  earlier.moves.resize(earlier.moves.size() - review.moves.size());
  return earlier.replay();
}

std::string player_title(const GameReview& review, const GameState& state, Side side) {
  const std::string& name = side == Side::first ? review.record.first : review.record.second;
  if (name.empty()) return std::string(state.side_name(side));
  return fmt::format("{} ({})", state.side_name(side), printable(name));
}

std::string review_title(const GameReview& review, const GameState& state) {
  return player_title(review, state, Side::first) + " against " + player_title(review, state, Side::second);
}

std::string_view judgement_mark(Judgement judgement) {
  if (judgement >= Judgement::blunder) return "??";
  if (judgement == Judgement::mistake) return "?";
  return judgement == Judgement::inaccuracy ? "?!" : "";
}

std::vector<std::string> conclusions(const GameReview& review, const GameState& state) {
  std::vector<std::string> sentences = {ending_sentence(review.record, state)};
  if (review.forced_win) sentences.push_back(forced_win_sentence(*review.forced_win, state));
  if (const ReviewedMove* move = turning_point(review)) {
    sentences.push_back(fmt::format("The game turned at move {}: {} played {} ({}) instead of {} ({}).",
                                    move->number, state.side_name(move->side), move->move,
                                    cli::score_text(move->score), move->best.moves.front(),
                                    cli::score_text(move->best.score)));
  }
  if (!review.complete) {
    sentences.push_back(fmt::format("The review was stopped after the last {} of {}.", review.moves.size(),
                                    cli::count_text(review.record.moves.size(), "move")));
  }
  return sentences;
}

std::vector<std::vector<std::string>> tally(const GameReview& review, const GameState& state) {
  std::vector<std::vector<std::string>> rows = {{"Player"}};
  for (const Judgement judgement : kJudgements) rows[0].emplace_back(judgement_text(judgement));
  for (const Side side : {Side::first, Side::second}) {
    rows.push_back({player_title(review, state, side)});
    for (const Judgement judgement : kJudgements) {
      rows.back().push_back(std::to_string(std::ranges::count_if(review.moves, [&](const ReviewedMove& move) {
        return move.side == side && move.judgement == judgement;
      })));
    }
  }
  return rows;
}

}  // namespace ringside
