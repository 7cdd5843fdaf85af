#include "tools/cli/format.hpp"

#include <fmt/core.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "engine/text.hpp"

namespace ringside::cli {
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

nlohmann::ordered_json score_json(Score score) {
  if (score.is_proved()) return {{score.is_win() ? "win_in" : "loss_in", score.plies()}};
  return {{"value", std::round(score.expected() * kValueScale) / kValueScale}};
}

Score parse_score(const nlohmann::ordered_json& json) {
  if (json.is_object() && json.size() == 1) {
    const std::string kind = lower_case(json.begin().key());
    const nlohmann::ordered_json& amount = json.front();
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

std::string duration_text(double seconds) {
  if (seconds < 0.00995) return fmt::format("{:.1f} ms", 1000 * seconds);
  if (seconds < 0.9995) return fmt::format("{:.0f} ms", 1000 * seconds);
  if (seconds < 59.95) return fmt::format("{:.1f} s", seconds);
  const long long whole = std::llround(seconds);
  if (whole < 3600) return fmt::format("{} min {:02} s", whole / 60, whole % 60);
  return fmt::format("{} h {:02} min", whole / 3600, whole / 60 % 60);
}

std::string count_text(std::uint64_t count) {
  return count < 1000 ? std::to_string(count)
                      : fmt::format("{},{:03}", count_text(count / 1000), count % 1000);
}

std::string count_text(std::uint64_t count, std::string_view singular, std::string_view plural) {
  if (count == 1) return fmt::format("1 {}", singular);
  if (plural.empty()) return fmt::format("{} {}s", count_text(count), singular);
  return fmt::format("{} {}", count_text(count), plural);
}

std::string ending_text(const GameState& state, Ending ending) {
  const std::string_view result = result_text(ending.result);
  if (ending.result == Result::draw)
    return fmt::format("Draw{} ({})", reason_phrase(ending.reason, ""), result);
  const Side winner = ending.result == Result::first_wins ? Side::first : Side::second;
  return fmt::format("{} wins{} ({})", state.side_name(winner),
                     reason_phrase(ending.reason, state.side_name(other(winner))), result);
}

}  // namespace ringside::cli
