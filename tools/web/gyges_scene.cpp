#include <map>
#include <nlohmann/json.hpp>

#include "engine/gyges/gyges.hpp"
#include "engine/gyges/route.hpp"
#include "engine/text.hpp"
#include "tools/web/scene.hpp"

namespace ringside::web {
namespace {

using gyges::Gyges;
using gyges::Move;
using gyges::Position;
using gyges::Square;
using gyges::Squares;

constexpr std::size_t kMaxStops = 30;

/// The page draws both goals, so each needs a name: "goal-first" is South's own.
std::string square_name(const Position& position, Square square) {
  const std::string text = gyges::square_text(position, square);
  return text == "goal" ? "goal-" + std::string(side_text(other(position.side))) : text;
}

io::Json route_json(const Position& position, const gyges::Route& route) {
  io::Json json = io::Json::array();
  for (const gyges::SeriesSquares& series : route) {
    io::Json& names = json.emplace_back();
    for (const Square square : series) names.push_back(square_name(position, square));
  }
  return json;
}

io::Json rings_json(const Position& position, const gyges::Board& rings) {
  io::Json json = io::Json::object();
  for (const Square square : Squares(rings.occupied())) {
    json[square_name(position, square)] = std::to_string(rings.size_at(square));
  }
  return json;
}

Square ring_named(const Position& position, const std::string& name) {
  for (const Square square : Squares(position.board.occupied())) {
    if (square_name(position, square) == name) return square;
  }
  throw InputError("there is no ring on " + quote(name));
}

}  // namespace

io::Json board_json(const Position& position) { return {{"pieces", rings_json(position, position.board)}}; }

io::Json move_json(const Position& position, Move move) {
  io::Json json = {{"move", Gyges::move_text(position, move)}};
  if (move.kind() == Move::Kind::setup) {
    json["rings"] = rings_json(position, move.setup_rings());
    return json;
  }
  const gyges::Route route = gyges::route_of(position, move);
  json["from"] = square_name(position, move.from());
  json["to"] = square_name(position, route.back().back());
  json["piece"] = std::to_string(position.board.size_at(move.from()));
  json["route"] = route_json(position, route);
  if (move.kind() == Move::Kind::punch) json["drop"] = square_name(position, move.drop());
  return json;
}

/// Punches that differ only in their drop square are one choice.
io::Json choices_json(const Position& position) {
  io::Json choices = io::Json::array();
  std::map<std::pair<Square, Square>, std::size_t> punches;
  for (const Move move : Gyges::legal_moves(position)) {
    if (move.kind() != Move::Kind::punch) {
      choices.push_back(move_json(position, move));
      continue;
    }
    const auto [place, is_new] = punches.try_emplace({move.from(), move.to()}, choices.size());
    if (is_new) {
      choices.push_back(move_json(position, move));
      choices.back().erase("move");
      choices.back().erase("drop");
    }
    choices[place->second]["drops"][square_name(position, move.drop())] = Gyges::move_text(position, move);
  }
  return choices;
}

io::Json bounces_json(const GameState& state, const std::vector<std::string>& stops) {
  if (state.game() != Gyges::kName || state.in_setup())
    throw InputError("no ring can bounce in this position");
  if (stops.empty() || stops.size() > kMaxStops) {
    throw InputError("the field 'stops' must list from 1 to " + std::to_string(kMaxStops) + " rings");
  }
  const Position& position = state.history<Gyges>().position();
  std::vector<Square> squares;
  squares.reserve(stops.size());
  for (const std::string& name : stops) squares.push_back(ring_named(position, name));
  const std::vector<Move> moves = Gyges::legal_moves(position);
  if (std::ranges::count(moves, squares.front(), &Move::from) == 0) {
    throw InputError("the ring on " + stops.front() + " may not be played");
  }
  io::Json routes = io::Json::array();
  for (const gyges::Route& route : gyges::continuations(position, squares)) {
    routes.push_back(route_json(position, route));
  }
  return {{"routes", routes}};
}

}  // namespace ringside::web
