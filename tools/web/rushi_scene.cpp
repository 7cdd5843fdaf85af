#include <array>
#include <nlohmann/json.hpp>

#include "engine/rushi/rushi.hpp"
#include "tools/web/scene.hpp"

namespace ringside::web {
namespace {

using rushi::Move;
using rushi::Position;
using rushi::Rushi;

// In the order of `Piece` and of `Hand`.
constexpr std::array<std::string_view, 8> kPieces = {"",      "cross", "x",     "locked",
                                                     "north", "east",  "south", "west"};
constexpr std::array<std::string_view, 3> kHands = {"arrow", "cross", "x"};

/// "first-cross".
std::string piece_name(Side owner, std::string_view kind) {
  return std::string(side_text(owner)) + '-' + std::string(kind);
}

std::string piece_name(Side owner, rushi::Piece piece) {
  return piece_name(owner, kPieces[static_cast<int>(piece)]);
}

}  // namespace

io::Json board_json(const Position& position) {
  io::Json json = {{"pieces", io::Json::object()},
                   {"count", position.count},
                   {"deadline", rushi::kDeadline},
                   {"warned", io::Json::array()},
                   {"swap_bans", io::Json::array()}};
  for (const Side side : {Side::first, Side::second}) {
    const rushi::Army& army = position.army(side);
    for (const rushi::Square square : rushi::Squares(army.occupied())) {
      json["pieces"][rushi::square_text(square)] = piece_name(side, army.at(square));
    }
    json["pieces"]["hand-" + std::string(side_text(side))] =
        piece_name(side, kHands[static_cast<int>(position.hand(side))]);
    if (position.warned(side)) json["warned"].push_back(side_text(side));
    if (!position.may_swap(side)) json["swap_bans"].push_back(side_text(side));
  }
  return json;
}

io::Json move_json(const Position& position, Move move) {
  io::Json json = {{"move", Rushi::move_text(position, move)}};
  if (move.kind() == Move::Kind::pass) return json;
  json["from"] = rushi::square_text(move.from());
  json["to"] = rushi::square_text(move.to());
  json["piece"] = piece_name(position.side, move.piece());
  return json;
}

io::Json choices_json(const Position& position) {
  io::Json choices = io::Json::array();
  for (const Move move : Rushi::legal_moves(position)) choices.push_back(move_json(position, move));
  return choices;
}

}  // namespace ringside::web
