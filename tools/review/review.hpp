#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "search/library/searcher.hpp"
#include "tools/record/game_record.hpp"
#include "tools/review/judgement.hpp"

namespace ringside {

inline constexpr double kDefaultReviewSeconds = 0.5;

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
  std::vector<ReviewedMove> moves;      ///< in order; if cancelled, only the last ones
  std::optional<ForcedWin> forced_win;  ///< proved for the last position, if the rules let play go on
  bool complete = false;                ///< it was not cancelled
  std::uint64_t seed = 0;
};

struct ReviewRequest {
  SearchSettings settings;  ///< `settings.network` is used as it is: see `built_in_network`
  Limits limits;            ///< for each move, `kDefaultReviewSeconds` if none; `cancelled` ends the review
  std::uint64_t seed = 0;

  /// Called on the reviewing thread after each move.
  std::function<void(std::size_t done, std::size_t total)> on_progress;
};

/// Judges every move of a game. Throws `InputError` if the record holds an illegal move.
GameReview review_game(const GameRecord& record, const ReviewRequest& request);

/// What `review --json` prints:
///
///     {"game", "start", "first", "second",
///      "moves": [{"number", "side": "first"|"second", "move", "score", "best", "best_score", "pv",
///                 "judgement", "sequel", "position" (after the move)}],
///      "result", "reason", "forced_win": null|{"side", "winner", "result", "plies", "pv"}, "complete",
///      "seed"}
nlohmann::ordered_json review_json(const GameReview& review);

}  // namespace ringside
