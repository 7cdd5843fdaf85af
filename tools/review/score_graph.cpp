#include "tools/review/score_graph.hpp"

#include <fmt/core.h>

#include "tools/cli/format.hpp"

namespace ringside {
namespace {

constexpr double kLeft = 84;
constexpr double kRight = 706;
constexpr double kTop = 12;
constexpr double kBottom = 182;
constexpr std::size_t kMostNumbers = 24;  // along the bottom

double x_of(std::size_t index, std::size_t count) {
  return kLeft + (kRight - kLeft) * (static_cast<double>(index) + 0.5) / static_cast<double>(count);
}

double y_of(double expected) { return kBottom + (kTop - kBottom) * expected; }

double y_of(const ReviewedMove& move) {
  return y_of((move.side == Side::first ? move.score : -move.score).expected());
}

std::string level(double expected, std::string_view label) {
  return fmt::format(
      R"(<path class="level" d="M{0} {1}H{2}"/><text x="{3}" y="{4}" text-anchor="end">{5}</text>)", kLeft,
      y_of(expected), kRight, kLeft - 8, y_of(expected) + 4, label);
}

std::string point(const ReviewedMove& move, double x, const GameState& state) {
  const bool fault = is_fault(move.judgement);
  return fmt::format(R"(<a href="#move-{0}"><circle class="{1}" cx="{2:.1f}" cy="{3:.1f}" r="{4}"/>)"
                     R"(<title>{0}. {5}: {6} for {7}, {8}</title></a>)",
                     move.number, fault ? judgement_class(move.judgement) : "sound", x, y_of(move),
                     fault ? 5.5 : 3, move.move, cli::score_text(move.score), state.side_name(move.side),
                     judgement_text(move.judgement));
}

}  // namespace

std::string score_graph(const GameReview& review, const GameState& state) {
  const std::size_t count = review.moves.size();
  const std::size_t numbered_every = (count + kMostNumbers - 1) / kMostNumbers;
  std::string curve, marks;
  for (std::size_t index = 0; index < count; ++index) {
    const ReviewedMove& move = review.moves[index];
    const double x = x_of(index, count);
    curve += fmt::format("{:.1f},{:.1f} ", x, y_of(move));
    marks += point(move, x, state);
    if (move.number % numbered_every != 0) continue;
    marks += fmt::format(R"(<text x="{:.1f}" y="{}" text-anchor="middle">{}</text>)", x, kBottom + 22,
                         move.number);
  }
  const auto wins = [&](Side side) { return fmt::format("{} wins", state.side_name(side)); };
  return fmt::format(
      R"(<svg class="graph" viewBox="0 0 720 210" aria-label="The expected result after each move">{0})"
      R"(<polygon points="{1:.1f},{2} {3}{4:.1f},{2}"/><polyline points="{3}"/>{5}</svg>)",
      level(1, wins(Side::first)) + level(0.5, "even") + level(0, wins(Side::second)), x_of(0, count),
      y_of(0.5), curve, x_of(count - 1, count), marks);
}

std::string_view score_graph_style() {
  return R"(
.graph { display: block; width: 100%; min-width: 32rem; }
.graph text { fill: var(--muted); font-size: 11px; }
.graph .level { stroke: var(--line); }
.graph polygon { fill: var(--accent); opacity: .15; }
.graph polyline { fill: none; stroke: var(--accent); stroke-width: 2; stroke-linejoin: round; }
.graph circle { fill: currentColor; stroke: transparent; stroke-width: 12; }
.graph .sound { color: var(--accent); }
)";
}

std::string_view judgement_class(Judgement judgement) {
  if (judgement >= Judgement::blunder) return "bad";
  if (is_fault(judgement)) return "warn";
  return judgement == Judgement::best ? "good" : "muted";
}

}  // namespace ringside
