#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "search/core/control.hpp"
#include "search/players/searcher.hpp"
#include "tools/analysis/openings/explorer.hpp"
#include "tools/present/presenter.hpp"
#include "tools/records/game_record.hpp"
#include "tools/records/scores.hpp"

namespace ringside {

inline constexpr double kDefaultReviewSeconds = 0.5;

/// For each move of a review that is to be the same each time, on one thread.
inline constexpr std::uint64_t kReviewNodes = 200'000;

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
  std::vector<Cause> reasons;  ///< at least one for a fault, and otherwise none
};

/// What a fault allowed or missed, or else the better plan.
std::vector<Cause> reasons_for(const GameState& before, const ReviewedMove& move, const StopToken& stop);

/// Sentences on what a move achieves: the threat that it stops or makes, and the win that it forces.
std::vector<std::string> purposes_of(const GameState& before, const ReviewedMove& move,
                                     const StopToken& stop);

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
  std::optional<theory::BookExit> book;  ///< where the game left it
  bool was_saved = false;                ///< it was read, and nothing was searched

  /// The game just before the first of `moves`.
  GameState first_state() const;
};

struct ReviewSettings {
  SearchSettings search;  ///< its network is used as it is: see `built_in_network`
  Limits limits;          ///< for each move, `kDefaultReviewSeconds` if none
  std::uint64_t seed = 0;
  std::size_t moves_left_out = 0;  ///< at the beginning of the game
  bool use_saved = false;          ///< the record's own judgements are taken, if every move has one
};

/// Judges every move of a game, and reports progress in "moves". Throws `InputError` for an illegal move.
GameReview review_game(const GameRecord& record, const ReviewSettings& settings, const Control& control = {});

/// The game, with the review in its study.
GameRecord with_review(const GameReview& review);

/// The reverse of `with_review`, which also reads what the page has saved. Nothing unless every move has a
/// judgement whose lines are legal.
std::optional<GameReview> saved_review(const GameRecord& record);

/// [{"kind", "text", "line", "ply"}]
Json reasons_json(const ReviewedMove& move);

}  // namespace ringside
