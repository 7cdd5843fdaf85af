#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/game_state.hpp"
#include "engine/gyges/gyges.hpp"
#include "engine/rushi/rushi.hpp"
#include "tools/io/json.hpp"

// All that the page needs to draw a game and offer its moves without knowing the rules. docs/api.md gives the
// fields.
namespace ringside::web {

/// "first" or "second".
std::string_view side_text(Side side);

/// A frame for each position of the game, and the choices in the last. `ending` is one that the rules do not
/// give, such as a resignation.
io::Json scene_json(const GameState& state, std::optional<Ending> ending = std::nullopt);

/// The squares of a legal move.
io::Json move_json(const GameState& state, std::string_view move);

/// The routes that go on from `stops`, a Gygès ring and the rings that it bounces on. Throws `InputError`.
io::Json bounces_json(const GameState& state, const std::vector<std::string>& stops);

// What each game supplies.
io::Json board_json(const gyges::Position& position);
io::Json move_json(const gyges::Position& position, gyges::Move move);
io::Json choices_json(const gyges::Position& position);

io::Json board_json(const rushi::Position& position);
io::Json move_json(const rushi::Position& position, rushi::Move move);
io::Json choices_json(const rushi::Position& position);

}  // namespace ringside::web
