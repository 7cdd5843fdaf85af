#include <fmt/core.h>

#include "tools/cli/format.hpp"
#include "tools/io/escape.hpp"
#include "tools/io/html_report.hpp"
#include "tools/review/board_svg.hpp"
#include "tools/review/commentary.hpp"
#include "tools/review/reports.hpp"
#include "tools/review/score_graph.hpp"

namespace ringside {
namespace {

constexpr std::string_view kStyle = R"(
.card h3 { margin: 0; font-size: 1rem; }
.card p { margin: .25rem 0; font-size: .9rem; }
.card:target { outline: 3px solid var(--accent); }
.card.move-warn { border-color: var(--warn); }
.card.move-bad { border-color: var(--bad); }
.card { scroll-margin: 2rem; }
.cards { grid-template-columns: repeat(auto-fill, minmax(17rem, 1fr)); }
.card code { white-space: nowrap; }
)";

std::string paragraph(std::string_view text) { return fmt::format("<p>{}</p>\n", io::escape_html(text)); }

std::string line_html(std::string_view label, const std::vector<std::string>& moves, std::size_t from) {
  if (moves.size() <= from) return "";
  std::string html = fmt::format(R"(<p class="muted">{})", label);
  for (std::size_t ply = from; ply < moves.size(); ++ply) html += fmt::format(" <code>{}</code>", moves[ply]);
  return html + "</p>";
}

/// A move is drawn on the board before it, and a set-up is shown in place.
std::string move_board(const ReviewedMove& move, const GameState& before) {
  if (before.in_setup()) {
    GameState after = before;
    after.play(move.move);
    return board_svg(after);
  }
  std::vector<DrawnMove> drawn = {{move.move}};
  if (is_fault(move.judgement)) drawn.push_back({move.best.moves.front(), true});
  return board_svg(before, drawn);
}

std::string advice_html(const ReviewedMove& move) {
  if (move.judgement == Judgement::best) return "";
  std::string best = fmt::format("<p>Best was <code>{}</code>: {}</p>", move.best.moves.front(),
                                 cli::score_text(move.best.score));
  if (!is_fault(move.judgement)) return best;
  return line_html("It allows", move.sequel, 1) + best + line_html("Then", move.best.moves, 1);
}

std::string move_card(const ReviewedMove& move, const GameState& before) {
  return fmt::format(R"(<section class="card move-{0}" id="move-{1}"><h3>{1}. {2}{3}</h3>)"
                     R"(<p><b class="{0}">{4}</b> · {5} for {6}</p>{7}{8}</section>)"
                     "\n",
                     judgement_class(move.judgement), move.number, move.move, judgement_mark(move.judgement),
                     judgement_text(move.judgement), cli::score_text(move.score), before.side_name(move.side),
                     move_board(move, before), advice_html(move));
}

std::string last_card(const GameReview& review, const GameState& last) {
  if (!last.position()) return "";
  std::vector<DrawnMove> drawn;
  if (review.forced_win && !last.in_setup()) drawn.push_back({review.forced_win->pv.front(), true});
  return fmt::format(R"(<section class="card"><h3>The last position</h3>{}{}</section>)",
                     board_svg(last, drawn),
                     review.forced_win ? line_html("A forced win:", review.forced_win->pv, 0) : "");
}

std::string overview_html(const GameReview& review, const GameState& state) {
  if (review.moves.empty()) return "";
  const auto rows = tally(review, state);
  return fmt::format("<h2>Score</h2>\n<div class=\"card scroll\">{}</div>\n<h2>Judgements</h2>\n{}",
                     score_graph(review, state),
                     io::html_table(rows.front(), {rows.begin() + 1, rows.end()}));
}

}  // namespace

std::string review_html(const GameReview& review) {
  GameState state = before_reviewed_moves(review);
  std::string body;
  for (const std::string& sentence : conclusions(review, state)) body += paragraph(sentence);
  body += overview_html(review, state);
  body +=
      "<h2>Moves</h2>\n<p class=\"muted\">A solid line is the move that was played, and a dashed one a "
      "better "
      "move. A circle marks a drop or a swap. A percentage is the expected result. A win or loss in so many "
      "plies is proved.</p>\n"
      "<div class=\"cards\">\n";
  for (const ReviewedMove& move : review.moves) {
    body += move_card(move, state);
    state.play(move.move);
  }
  body += fmt::format("{}</div>\n<p class=\"muted\">Reviewed by Ringside {} with seed {}.</p>",
                      last_card(review, state), RINGSIDE_VERSION, review.seed);
  return io::html_report(review_title(review, state), body,
                         fmt::format("{}{}{}", board_svg_style(), score_graph_style(), kStyle));
}

}  // namespace ringside
