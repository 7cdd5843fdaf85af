#include <nlohmann/json.hpp>

#include "tools/cli/format.hpp"
#include "tools/cli/positions.hpp"
#include "tools/io/json.hpp"
#include "tools/review/commentary.hpp"
#include "tools/review/review.hpp"

namespace ringside {
namespace {

std::string_view side_text(Side side) { return side == Side::first ? "first" : "second"; }

io::Json move_json(const ReviewedMove& move, const GameState& after) {
  return {{"number", move.number},
          {"side", side_text(move.side)},
          {"move", move.move},
          {"score", cli::score_json(move.score)},
          {"best", move.best.moves.front()},
          {"best_score", cli::score_json(move.best.score)},
          {"pv", move.best.moves},
          {"judgement", judgement_text(move.judgement)},
          {"sequel", move.sequel},
          {"position", cli::position_json(after)}};
}

io::Json forced_win_json(const ForcedWin& win, const GameState& state) {
  return {{"side", side_text(win.winner)},
          {"winner", state.side_name(win.winner)},
          {"result", result_text(win_for(win.winner))},
          {"plies", win.plies},
          {"pv", win.pv}};
}

}  // namespace

io::Json review_json(const GameReview& review) {
  const GameRecord& record = review.record;
  GameState state = before_reviewed_moves(review);
  io::Json moves = io::Json::array();
  for (const ReviewedMove& move : review.moves) {
    state.play(move.move);
    moves.push_back(move_json(move, state));
  }
  return {{"game", record.game},
          {"start", record.start},
          {"first", record.first},
          {"second", record.second},
          {"moves", moves},
          {"result", record.ending ? io::Json(result_text(record.ending->result)) : io::Json()},
          {"reason", record.ending ? io::Json(reason_text(record.ending->reason)) : io::Json()},
          {"forced_win", review.forced_win ? forced_win_json(*review.forced_win, state) : io::Json()},
          {"complete", review.complete},
          {"seed", review.seed}};
}

}  // namespace ringside
