#include "tools/present/scene_json.hpp"

#include <algorithm>

#include "tools/present/presenter.hpp"
#include "tools/records/scores.hpp"

namespace ringside {
namespace {

Json squares_json(const std::string& move, const MoveSquares& squares) {
  Json json = {{"move", move}};
  if (!squares.from.empty()) json["from"] = squares.from;
  if (!squares.to.empty()) json["to"] = squares.to;
  if (!squares.piece.empty()) json["piece"] = squares.piece;
  if (!squares.route.empty()) json["route"] = squares.route;
  if (!squares.drop.empty()) json["drop"] = squares.drop;
  if (!squares.rings.empty()) json["rings"] = squares.rings;
  return json;
}

Json frames_json(GameState state, bool last_only) {
  const Presenter& game = presenter(state);
  const std::vector<std::string> moves = state.moves();
  std::vector<Json> frames(moves.size() + 1);
  for (std::size_t ply = moves.size();; --ply, state.undo()) {
    const Scene scene = game.scene(state);
    frames[ply] = {{"position", state.position()},
                   {"side", side_text(state.side_to_move())},
                   {"setup", state.in_setup()},
                   {"last", ply == 0 ? Json() : squares_json(moves[ply - 1], game.last_move(state))},
                   {"pieces", scene.pieces}};
    frames[ply].update(scene.fields);
    if (last_only) return Json::array({frames[ply]});
    if (ply == 0) return frames;
  }
}

bool loses_at_once(const GameState& state, const std::string& move) {
  if (!game_info(state.game()).can_lose_by_moving) return false;
  GameState after = state;
  after.play(move);
  return after.ending() && after.ending()->result == win_for(other(state.side_to_move()));
}

/// Moves that differ only in their drop square are one choice.
Json choices_json(const GameState& state) {
  Json choices = Json::array();
  std::map<std::string, std::size_t> with_drops;
  for (const auto& [move, squares] : legal_move_squares(state)) {
    if (squares.drop.empty()) {
      choices.push_back(squares_json(move, squares));
      if (loses_at_once(state, move)) choices.back()["loses"] = true;
      continue;
    }
    const auto [place, is_new] = with_drops.try_emplace(squares.from + squares.to, choices.size());
    if (is_new) {
      choices.push_back(squares_json(move, squares));
      choices.back().erase("move");
      choices.back().erase("drop");
    }
    choices[place->second]["drops"][squares.drop] = move;
  }
  return choices;
}

Json ending_json(const GameState& state, Ending ending) {
  return {{"result", result_text(ending.result)},
          {"reason", reason_text(ending.reason)},
          {"text", ending_text(state, ending)}};
}

}  // namespace

Json scene_json(const GameState& state, std::optional<Ending> ending, bool last_frame_only) {
  if (!ending) ending = state.ending();
  const std::optional<GameState> threat = ending ? std::nullopt : state.threat();
  return {{"game", state.game()},
          {"setup_rows", state.variant().setup_rows},
          {"allow_null_moves", state.variant().allow_null_moves},
          {"position", state.start()},
          {"moves", state.moves()},
          {"ending", ending ? ending_json(state, *ending) : Json()},
          {"frames", frames_json(state, last_frame_only)},
          {"choices", ending || state.in_setup() ? Json::array() : choices_json(state)},
          {"threat",
           threat ? squares_json(threat->moves().back(), presenter(state).last_move(*threat)) : Json()}};
}

Json move_json(const GameState& state, const std::string& move) {
  return squares_json(move, move_squares(state, move));
}

}  // namespace ringside
