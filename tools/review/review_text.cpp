#include <fmt/core.h>

#include "engine/text.hpp"
#include "tools/cli/board_text.hpp"
#include "tools/cli/colour.hpp"
#include "tools/cli/format.hpp"
#include "tools/cli/table.hpp"
#include "tools/review/commentary.hpp"
#include "tools/review/reports.hpp"

namespace ringside {
namespace {

cli::Style style_of(Judgement judgement) {
  if (judgement >= Judgement::blunder) return cli::Style::red;
  if (is_fault(judgement)) return cli::Style::yellow;
  return judgement == Judgement::best ? cli::Style::green : cli::Style::plain;
}

std::string moves_text(const GameReview& review, const GameState& state) {
  constexpr auto kRight = cli::Align::right;
  cli::Table table(
      {{"No.", kRight}, {"Side"}, {"Move"}, {"Score", kRight}, {"Judgement"}, {"Best"}, {"", kRight}});
  for (const ReviewedMove& move : review.moves) {
    std::vector<std::string> row = {std::to_string(move.number), std::string(state.side_name(move.side)),
                                    move.move + std::string(judgement_mark(move.judgement)),
                                    cli::score_text(move.score),
                                    cli::paint(judgement_text(move.judgement), style_of(move.judgement))};
    if (move.judgement != Judgement::best) {
      row.insert(row.end(), {move.best.moves.front(), cli::score_text(move.best.score)});
    }
    table.add_row(std::move(row));
  }
  return table.text();
}

std::string tally_text(const GameReview& review, const GameState& state) {
  const auto rows = tally(review, state);
  std::vector<cli::Column> columns;
  for (const std::string& heading : rows.front()) {
    columns.push_back({heading, columns.empty() ? cli::Align::left : cli::Align::right});
  }
  cli::Table table(columns);
  for (std::size_t row = 1; row < rows.size(); ++row) table.add_row(rows[row]);
  return table.text();
}

}  // namespace

std::string review_text(const GameReview& review) {
  const GameState last = review.record.replay();
  std::string text = cli::paint(review_title(review, last), cli::Style::bold) + "\n\n";
  if (!review.moves.empty()) text += moves_text(review, last) + '\n' + tally_text(review, last) + '\n';
  return fmt::format("{}{}\n{}\n\nScores are for the side that moved. Seed {}\n", text, cli::board_text(last),
                     join(conclusions(review, last), "\n"), review.seed);
}

}  // namespace ringside
