#pragma once

#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "engine/game_state.hpp"
#include "search/core/score.hpp"

namespace ringside::cli {

/// {"value": 0.62}, {"win_in": 5} or {"loss_in": 4}.
nlohmann::ordered_json score_json(Score score);

/// The reverse of `score_json`. Throws `InputError`.
Score parse_score(const nlohmann::ordered_json& json);

/// "62%", "win in 5" or "loss in 4".
std::string score_text(Score score);

/// "12 ms", "3.4 s", "5 min 06 s" or "7 h 08 min".
std::string duration_text(double seconds);

/// "1,234,567".
std::string count_text(std::uint64_t count);

/// "1 move" or "1,200 moves". `plural` is needed unless it just adds an "s".
std::string count_text(std::uint64_t count, std::string_view singular, std::string_view plural = "");

/// "South wins by entering the goal (1-0)". The game gives the names of the sides.
std::string ending_text(const GameState& state, Ending ending);

}  // namespace ringside::cli
