#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace ringside {

/// The first side is South in Gygès and Blue in Rushi.
enum class Side : std::uint8_t { first, second };

constexpr Side other(Side side) { return side == Side::first ? Side::second : Side::first; }

enum class Result : std::uint8_t { first_wins, second_wins, draw };

constexpr Result win_for(Side side) { return side == Side::first ? Result::first_wins : Result::second_wins; }

/// 2 for a win, 1 for a draw and 0 for a loss.
constexpr int half_points_for(Side side, Result result) {
  return result == Result::draw ? 1 : result == win_for(side) ? 2 : 0;
}

/// Why a game ended. The rules give the first four; matches and players give the rest.
enum class Reason : std::uint8_t {
  goal,
  home,
  back_row,
  repetition,
  max_plies,
  resignation,
  time,
  illegal_move,
  crash,
  no_move
};

struct Ending {
  Result result;
  Reason reason;

  friend bool operator==(Ending, Ending) = default;
};

/// "1-0", "0-1" or "1/2-1/2".
std::string_view result_text(Result result);
std::optional<Result> parse_result(std::string_view text);

/// As in game files: "goal", "back-row", "max-plies" and so on. Reading ignores letter case.
std::string_view reason_text(Reason reason);
std::optional<Reason> parse_reason(std::string_view text);

}  // namespace ringside
