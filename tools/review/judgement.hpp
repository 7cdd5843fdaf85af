#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "search/core/score.hpp"

namespace ringside {

enum class Judgement : std::uint8_t { best, good, inaccuracy, mistake, blunder, missed_win };

inline constexpr std::array kJudgements = {Judgement::best,    Judgement::good,    Judgement::inaccuracy,
                                           Judgement::mistake, Judgement::blunder, Judgement::missed_win};

/// "best", "good", "inaccuracy", "mistake", "blunder" or "missed-win".
std::string_view judgement_text(Judgement judgement);

/// Compares the score of the move that was played with that of the best move.
Judgement judge(Score played, Score best);

/// An inaccuracy or worse.
constexpr bool is_fault(Judgement judgement) { return judgement >= Judgement::inaccuracy; }

}  // namespace ringside
