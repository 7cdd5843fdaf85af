#include "tools/analysis/openings/rankings_report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "engine/text.hpp"
#include "tools/present/board.hpp"
#include "tools/records/scores.hpp"
#include "tools/support/numbers.hpp"

namespace ringside::theory {
namespace {

constexpr std::size_t kMostBoards = 5;
constexpr const char* kSetupsTitle = "Gygès set-ups";

std::string rule_text(Variant variant) {
  return variant.setup_rows == 1 ? "the home-row rule" : "the two-row rule";
}

std::string games_text(const Results& games) { return games.games() == 0 ? "" : count_text(games.games()); }

Figure setups_figure(std::string caption, Variant variant, const std::string& south,
                     const std::string& north) {
  GameState state(Gyges::kName, variant);
  state.play(south);
  state.play(north);
  std::string text;
  int row = gyges::kRows;
  for (const std::string& line : compact_board(state)) text += fmt::format("{} {}\n", row--, line);
  return {std::move(caption), text + "  a b c d e f\n", board_svg(state), board_svg_style()};
}

TextTable ranking_table(const std::vector<Row>& rows, const char* subject, const char* answer) {
  TextTable table{{"Rank", subject, fmt::format("For {}", rows.front().side), "Basis", "Nodes", "Games",
                   "Interval", "Average", answer}};
  for (const auto& [rank, side, move, best_reply, standing, facts, pv, withstood] : rows) {
    table.rows.push_back(
        {count_text(rank), move,
         standing.known.is_proved() ? score_text(standing.known) : share_text(standing.score),
         std::string(basis_name(standing.basis())),
         standing.basis() == Basis::search ? count_text(standing.nodes) : "", games_text(standing.games),
         interval_text(standing.games), facts ? share_text(facts->average.expected()) : "", best_reply});
  }
  return without_empty_columns(std::move(table));
}

/// Draws the first rows, but not their mirror images. They are replies to `south`, if there is one.
std::vector<Figure> first_boards(const std::vector<Row>& rows, Variant variant,
                                 const std::string& south = "") {
  std::vector<Figure> figures;
  for (std::size_t i = 0; i < rows.size() && figures.size() < kMostBoards; ++i) {
    const Row& row = rows[i];
    if (i > 0 && row.rank == rows[i - 1].rank) continue;
    figures.push_back(setups_figure("Rank " + count_text(row.rank), variant, south.empty() ? row.move : south,
                                    south.empty() ? row.best_reply : row.move));
  }
  return figures;
}

Section south_section(std::string title, const SouthRanking& ranking) {
  return {std::move(title),
          {"The score is South's against North's best reply. The average is "
           "the network's guess over the replies that survive three plies. Mirror images share a rank."},
          ranking_table(ranking.rows, "Set-up", "Best reply"),
          first_boards(ranking.rows, ranking.variant),
          FigureSize::small};
}

Section north_section(std::string title, const NorthRanking& ranking) {
  std::vector<std::string> parts;
  for (const auto& [plies, count] : ranking.lost)
    parts.push_back(fmt::format("{} lose in {}", count_text(count), plies));
  for (const auto& [plies, count] : ranking.won)
    parts.push_back(fmt::format("{} win in {}", count_text(count), plies));
  parts.push_back(count_text(ranking.open) + " are still open");
  if (ranking.unsolved != 0) parts.push_back(count_text(ranking.unsolved) + " were not reached");
  return {
      std::move(title),
      {fmt::format(
          "Of North's {} replies, solved to {}: {}. Plies count from South's first move. Scores are North's.",
          count_text(ranking.total), plies_text(ranking.max_plies), join(parts, ", "))},
      ranking_table(ranking.rows, "Reply", "South's move"),
      first_boards(ranking.rows, ranking.variant, ranking.south),
      FigureSize::small};
}

Section traps_section(const SetupReport& report) {
  if (report.traps.empty()) return {"Traps", {"No reply was found to lose by force."}};
  Section section{
      "Traps",
      {"Each first move beats at least so many replies, of which this one looks the most natural."},
      {{"Trap", "Replies", "Such as", "Win in", "Line"}},
      {},
      FigureSize::small};
  for (const TrapLine& trap : report.traps) {
    const std::string number = count_text(section.figures.size() + 1);
    section.table.rows.push_back(
        {number, count_text(trap.count), trap.reply, count_text(trap.plies), join(trap.line, " ")});
    section.figures.push_back(
        setups_figure("Trap " + number, report.variant, report.replies.south, trap.reply));
  }
  return section;
}

}  // namespace

TextTable without_empty_columns(TextTable table) {
  for (std::ptrdiff_t column = std::ssize(table.headings); column-- > 0;) {
    if (std::ranges::any_of(table.rows, [&](const Cells& row) { return !row[column].empty(); })) continue;
    table.headings.erase(table.headings.begin() + column);
    for (Cells& row : table.rows) row.erase(row.begin() + column);
  }
  return table;
}

std::string share_text(double score) { return fmt::format("{:.1f}%", 100 * score); }

std::string interval_text(const Results& games) {
  if (games.games() == 0) return "";
  const auto [low, high] = games.interval();
  return fmt::format("{:.0f}-{:.0f}%", std::floor(100 * low), std::ceil(100 * high));
}

Report to_report(const SouthRanking& ranking) {
  return {kSetupsTitle,
          {south_section("South's set-ups under " + rule_text(ranking.variant), ranking),
           {"What is known", ranking.table.notes}}};
}

Report to_report(const PairTable& table) {
  TextTable rows{{"South", "North", "Proved", "Search", "Games", "Self-play", "Interval"}};
  for (const auto& [south, pair] : table.rows) {
    const Score known = pair.best_known();
    rows.rows.push_back(
        {setup_name(south), setup_name(pair.reply), known.is_proved() ? score_text(known) : "",
         known.is_proved() ? "" : share_text(known.expected()), games_text(pair.games),
         pair.games.games() == 0 ? "" : share_text(pair.games.score()), interval_text(pair.games)});
  }
  return {kSetupsTitle, {{"Every pair of home-row set-ups, scored for South", table.table.notes, rows}}};
}

Report to_report(const NorthRanking& ranking) {
  return {kSetupsTitle,
          {north_section("Replies to " + ranking.south + " under " + rule_text(ranking.variant), ranking)}};
}

Report to_report(const SetupReport& report) {
  const Row& row = report.rows.front();
  TextTable moves{{"Move", "For South", "Line"}};
  for (const Line& line : report.first_moves)
    moves.rows.push_back({line.moves.front(), score_text(line.score), join(line.moves, " ")});
  return {kSetupsTitle,
          {south_section(fmt::format("{} ranks {} of {} under {}", row.move, count_text(row.rank),
                                     count_text(report.total), rule_text(report.variant)),
                         report),
           north_section("Best replies", report.replies),
           {"Worst replies", {}, ranking_table(report.worst_replies, "Reply", "South's move")},
           traps_section(report),
           {"Best first moves against " + row.best_reply, {}, moves},
           {"What is known", report.table.notes}}};
}

Report to_report(const MoveRanking& ranking) {
  return {"First moves",
          {{"First moves in " + *ranking.state.position(),
            {fmt::format("Scores are for the side to move, from a search to depth {}.", ranking.depth)},
            ranking_table(ranking.rows, "Move", "Best reply"),
            {{"The layout", board_text(ranking.state), board_svg(ranking.state), board_svg_style()}}}}};
}

}  // namespace ringside::theory
