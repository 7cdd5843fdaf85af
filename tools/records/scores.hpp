#pragma once

#include <array>
#include "engine/game_state.hpp"
#include "search/core/score.hpp"
#include "tools/support/json.hpp"

namespace ringside {

// Scores and results, as files hold them and as people read them.

enum class Judgement : std::uint8_t { best, good, inaccuracy, mistake, blunder, missed_win };

inline constexpr std::array<std::string_view, 6> kJudgementNames = {"best",    "good",    "inaccuracy",
                                                                    "mistake", "blunder", "missed-win"};

constexpr std::string_view judgement_text(Judgement judgement) {
  return kJudgementNames[static_cast<std::size_t>(judgement)];
}

/// {"value": 0.62}, {"win_in": 5} or {"loss_in": 4}.
Json score_json(Score score);

/// The reverse of `score_json`. Throws `InputError`.
Score parse_score(const Json& json);

/// "62%", "win in 5" or "loss in 4".
std::string score_text(Score score);

/// "1-0", "0-1" or "1/2-1/2", or null while the game goes on.
Json result_json(const GameState& state);

/// "South wins by entering the goal (1-0)". The game gives the names of the sides.
std::string ending_text(const GameState& state, Ending ending);

/// "1 ply" or "7 plies".
inline std::string plies_text(int plies) { return count_text(plies, "ply", "plies"); }

/// "South wins within 7 plies", or "in" if that is known to be exact.
std::string win_text(const GameState& state, bool mover_wins, int plies, bool exact);

}  // namespace ringside
