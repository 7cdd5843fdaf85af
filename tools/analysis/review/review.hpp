#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "search/core/control.hpp"
#include "search/players/searcher.hpp"
#include "tools/records/game_record.hpp"

namespace ringside {

inline constexpr double kDefaultReviewSeconds = 0.5;

enum class Judgement : std::uint8_t { best, good, inaccuracy, mistake, blunder, missed_win };

inline constexpr std::array<std::string_view, 6> kJudgementNames = {"best",    "good",    "inaccuracy",
                                                                    "mistake", "blunder", "missed-win"};

constexpr std::string_view judgement_text(Judgement judgement) {
  return kJudgementNames[static_cast<std::size_t>(judgement)];
}

/// An inaccuracy or worse.
constexpr bool is_fault(Judgement judgement) { return judgement >= Judgement::inaccuracy; }

/// Compares the score of the move that was played with that of the best move.
Judgement judge(Score played, Score best);

/// Both scores are from the view of the side that made the move, in the position before it.
struct ReviewedMove {
  std::size_t number = 0;  ///< counting the moves of both sides, from 1
  Side side = Side::first;
  std::string move;
  Score score;
  std::vector<std::string> sequel;  ///< `move` and the best play after it
  Line best;                        ///< starts with `move` itself if nothing better was found
  Judgement judgement = Judgement::best;
};

struct ForcedWin {
  Side winner = Side::first;
  int plies = 0;
  std::vector<std::string> pv;
};

struct GameReview {
  GameRecord record;
  std::vector<ReviewedMove> moves;      ///< in order; if stopped, only the last ones
  std::optional<ForcedWin> forced_win;  ///< proved for the last position, if the rules let play go on
  bool complete = false;                ///< it was not stopped
  std::uint64_t seed = 0;

  /// The game just before the first of `moves`.
  GameState first_state() const;
};

struct ReviewSettings {
  SearchSettings search;  ///< its network is used as it is: see `built_in_network`
  Limits limits;          ///< for each move, `kDefaultReviewSeconds` if none
  std::uint64_t seed = 0;
};

/// Judges every move of a game, and reports progress in "moves". Throws `InputError` for an illegal move.
GameReview review_game(const GameRecord& record, const ReviewSettings& settings, const Control& control = {});

}  // namespace ringside
