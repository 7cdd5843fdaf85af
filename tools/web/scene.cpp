#include "tools/web/scene.hpp"

#include <nlohmann/json.hpp>

#include "engine/games.hpp"
#include "tools/cli/format.hpp"

namespace ringside::web {
namespace {

template <Game G>
io::Json frame_json(const History<G>& game, std::size_t ply) {
  const auto& position = game.positions()[ply];
  const std::optional<std::string> text = G::position_text(position);
  io::Json frame = {
      {"position", text ? io::Json(*text) : io::Json()},
      {"side", side_text(G::side_to_move(position))},
      {"setup", G::in_setup(position)},
      {"last", ply == 0 ? io::Json() : move_json(game.positions()[ply - 1], game.moves()[ply - 1])}};
  frame.update(board_json(position));
  return frame;
}

/// The move by which the side that has just moved would win if it were to move again.
template <Game G>
io::Json threat_json(const typename G::Position& position) {
  const auto turned = G::pass_turn(position);
  const auto move = G::winning_move(turned);
  return move ? move_json(turned, *move) : io::Json();
}

io::Json ending_json(const GameState& state, Ending ending) {
  return {{"result", result_text(ending.result)},
          {"reason", reason_text(ending.reason)},
          {"text", cli::ending_text(state, ending)}};
}

}  // namespace

std::string_view side_text(Side side) { return side == Side::first ? "first" : "second"; }

io::Json scene_json(const GameState& state, std::optional<Ending> ending) {
  if (!ending) ending = state.ending();
  io::Json scene = {{"game", state.game()},
                    {"setup_rows", state.variant().setup_rows},
                    {"allow_null_moves", state.variant().allow_null_moves},
                    {"position", state.start()},
                    {"moves", state.moves()},
                    {"ending", ending ? ending_json(state, *ending) : io::Json()},
                    {"frames", io::Json::array()},
                    {"choices", io::Json::array()},
                    {"threat", nullptr}};
  with_history(state, [&]<Game G>(const History<G>& game) {
    for (std::size_t ply = 0; ply <= state.plies(); ++ply) scene["frames"].push_back(frame_json(game, ply));
    if (ending || state.in_setup()) return;
    scene["choices"] = choices_json(game.position());
    scene["threat"] = threat_json<G>(game.position());
  });
  return scene;
}

io::Json move_json(const GameState& state, std::string_view move) {
  return with_history(state, [&]<Game G>(const History<G>& game) {
    return move_json(game.position(), G::parse_move(game.position(), move));
  });
}

}  // namespace ringside::web
