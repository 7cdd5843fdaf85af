#include "tools/records/scores.hpp"

#include <fmt/core.h>
#include <cmath>

#include "engine/text.hpp"

namespace ringside {
namespace {

/// Enough decimals to tell any two estimates apart, and to keep them all from 0 and 1.
constexpr double kValueScale = 1e8;
constexpr int kMaxDistance = 999;

std::string reason_phrase(Reason reason, std::string_view loser) {
  switch (reason) {
    case Reason::goal:
      return " by entering the goal";
    case Reason::home:
      return " with six pieces locked";
    case Reason::back_row:
      return loser.empty() ? ": both sides have a piece on their own back row"
                           : fmt::format(": {} has a piece on its own back row", loser);
    case Reason::repetition:
      return " by repetition";
    case Reason::max_plies:
      return " at the move limit";
    case Reason::resignation:
      return " by resignation";
    case Reason::time:
      return " on time";
    case Reason::illegal_move:
      return " after an illegal move";
    case Reason::crash:
      return " after a crash";
    case Reason::no_move:
      return ": an engine found no move";
  }
  return "";
}

}  // namespace

Json score_json(Score score) {
  if (score.is_proved()) return {{score.is_win() ? "win_in" : "loss_in", score.plies()}};
  return {{"value", std::round(score.expected() * kValueScale) / kValueScale}};
}

Score parse_score(const Json& json) {
  if (json.is_object() && json.size() == 1) {
    const std::string kind = lower_case(json.begin().key());
    const Json& amount = json.front();
    const bool is_distance = amount.is_number_integer() && amount >= 0 && amount <= kMaxDistance;
    if (kind == "win_in" && is_distance) return Score::win_in(amount.get<int>());
    if (kind == "loss_in" && is_distance) return Score::loss_in(amount.get<int>());
    if (kind == "value" && amount.is_number() && amount >= 0 && amount <= 1) {
      return Score::from_expected(amount.get<double>());
    }
  }
  throw InputError(R"(a score must be {"value": 0 to 1}, {"win_in": N} or {"loss_in": N})");
}

std::string score_text(Score score) {
  if (score.is_proved()) return fmt::format("{} in {}", score.is_win() ? "win" : "loss", score.plies());
  // Only a proof is certain.
  return fmt::format("{}%", std::clamp(std::lround(100 * score.expected()), 1L, 99L));
}

Json result_json(const GameState& state) {
  if (const auto ending = state.ending()) return result_text(ending->result);
  return nullptr;
}

std::string ending_text(const GameState& state, Ending ending) {
  const std::string_view result = result_text(ending.result);
  if (ending.result == Result::draw)
    return fmt::format("Draw{} ({})", reason_phrase(ending.reason, ""), result);
  const Side winner = ending.result == Result::first_wins ? Side::first : Side::second;
  return fmt::format("{} wins{} ({})", state.side_name(winner),
                     reason_phrase(ending.reason, state.side_name(other(winner))), result);
}

std::string win_text(const GameState& state, bool mover_wins, int plies, bool exact) {
  const Side winner = mover_wins ? state.side_to_move() : other(state.side_to_move());
  return fmt::format("{} wins {} {}", state.side_name(winner), exact ? "in" : "within", plies_text(plies));
}

}  // namespace ringside
