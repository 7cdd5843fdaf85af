#pragma once

#include "tools/analysis/review/review.hpp"
#include "tools/cli/play/console.hpp"

namespace ringside {

/// Talks a person through their game against the computer. It judges as `ringside review` does by default.
/// Ctrl-C throws `EndOfInput`.
class Coach {
 public:
  Coach(GameRecord record, Side person, SearchSettings search);

  /// Throws `InputError` if the computer has not moved.
  void explain_last_move() const;

  GameReview review() const;

  /// Offers each of the person's mistakes for another try, and then sums up.
  void go_through(const GameReview& review, Console& console) const;

 private:
  GameRecord record_;
  Side person_;
  ReviewSettings settings_;
};

}  // namespace ringside
