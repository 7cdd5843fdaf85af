#include "tools/present/words.hpp"

#include <fmt/core.h>

#include "engine/text.hpp"
#include "tools/present/presenter.hpp"
#include "tools/records/scores.hpp"

namespace ringside {

std::string turn_text(const GameState& state) {
  if (const auto ending = state.ending()) return ending_text(state, *ending);
  return fmt::format("{} to {}", state.side_name(state.side_to_move()), state.in_setup() ? "set up" : "move");
}

std::string last_move_text(const GameState& state, Side bottom) {
  return presenter(state).last_move_words(state, bottom);
}

std::string without_separators(std::string_view typed) {
  return join(split(lower_case(plain_text(typed)), " -"), "");
}

}  // namespace ringside
