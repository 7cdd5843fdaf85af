#pragma once

#include <map>

#include "tools/analysis/puzzles/puzzle.hpp"
#include "tools/analysis/review/review.hpp"
#include "tools/support/json.hpp"
#include "tools/support/report.hpp"

namespace ringside {

/// From 0 to 100: twice the points of the expected result that the move gives away are taken off.
double move_accuracy(const ReviewedMove& move);

/// The missed wins and the missed only defences of `player`, or of both sides if that is empty.
std::vector<Puzzle> puzzles_of(const GameReview& review, std::string_view player, const StopToken& stop);

struct ReviewAllSettings {
  /// For a game of that name. The games share out the `threads`, and each is searched by one.
  std::function<ReviewSettings(std::string_view game)> review;
  int threads = 1;
  std::optional<std::string> puzzles_of;  ///< a player, or empty for all
  std::uint64_t games = 0;                ///< for the progress, if it is known
};

/// Reviews the games that `next` gives, and hands each review and its puzzles to `take`, in the same order.
/// No two calls of the two overlap. Reviews that a stop cuts short are left out.
void review_all(const std::function<std::optional<GameRecord>()>& next,
                const std::function<void(const GameReview&, const std::vector<Puzzle>&)>& take,
                const ReviewAllSettings& settings, const Control& control = {});

/// What each player did in many games.
class ReviewTotals {
 public:
  /// Returns the game's row for `report`.
  Cells add(const GameReview& review);

  /// [{"name", "games", "accuracy", "judgements", "setups"}]
  Json players_json() const;
  Report report(std::vector<Cells> games) const;

 private:
  struct SetupResults {
    std::uint64_t games = 0;
    std::array<std::uint64_t, 3> by_half_points{};
  };
  struct Totals {
    std::uint64_t games = 0;
    std::uint64_t moves = 0;
    double accuracy_sum = 0;
    std::array<std::uint64_t, kJudgementNames.size()> judgements{};
    std::map<std::string, SetupResults> setups;

    void add(const GameReview& review, Side side);
    std::optional<double> accuracy() const;
  };

  std::map<std::string, Totals> players_;
};

}  // namespace ringside
