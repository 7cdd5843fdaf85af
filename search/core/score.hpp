#pragma once

#include <algorithm>
#include <cmath>
#include <compare>
#include <cstdlib>

namespace ringside {

/// How good a position is for the side to move: a proved win or loss with its distance in plies, or an
/// estimate. Estimates are the log-odds of the expected result in steps of 1/256, so a draw is 0.
class Score {
 public:
  static constexpr int kPerLogOdds = 256;

  constexpr Score() = default;

  static constexpr Score from_raw(int raw) { return Score(raw); }
  static constexpr Score draw() { return Score(0); }
  static constexpr Score estimate(int raw) { return Score(std::clamp(raw, -kMaxEstimate, kMaxEstimate)); }
  static constexpr Score win_in(int plies) { return Score(kWin - plies); }
  static constexpr Score loss_in(int plies) { return Score(plies - kWin); }
  static constexpr Score infinite() { return Score(kWin + 1); }

  /// The estimate whose expected result, from 0 to 1, is `result`.
  static Score from_expected(double result) {
    const double inside = std::clamp(result, 1e-9, 1 - 1e-9);
    return estimate(static_cast<int>(std::lround(kPerLogOdds * std::log(inside / (1 - inside)))));
  }

  constexpr int raw() const { return raw_; }
  constexpr bool is_win() const { return raw_ > kWin - kMaxPlies; }
  constexpr bool is_loss() const { return raw_ < kMaxPlies - kWin; }
  constexpr bool is_proved() const { return is_win() || is_loss(); }

  /// The distance of a proved result, up to and including the last move of the game.
  constexpr int plies() const { return kWin - (raw_ < 0 ? -raw_ : raw_); }

  /// The expected result: 1 for a win, 0 for a loss.
  double expected() const {
    if (is_proved()) return is_win() ? 1 : 0;
    return 1 / (1 + std::exp(-static_cast<double>(raw_) / kPerLogOdds));
  }

  /// The same result seen from `plies` earlier in the game, by the same side.
  constexpr Score further(int plies) const {
    if (!is_proved()) return *this;
    return Score(is_win() ? raw_ - plies : raw_ + plies);
  }

  /// What the move that led to this position was worth to the side that made it.
  constexpr Score for_previous_mover() const { return (-*this).further(1); }

  constexpr Score operator-() const { return Score(-raw_); }
  constexpr Score operator+(int steps) const { return Score(raw_ + steps); }
  constexpr Score operator-(int steps) const { return Score(raw_ - steps); }
  friend constexpr auto operator<=>(Score, Score) = default;  // NOLINT(modernize-use-nullptr): no pointer

 private:
  static constexpr int kWin = 30000;
  static constexpr int kMaxPlies = 1000;
  static constexpr int kMaxEstimate = 12 * kPerLogOdds;

  constexpr explicit Score(int raw) : raw_(raw) {}

  int raw_ = 0;
};

}  // namespace ringside
