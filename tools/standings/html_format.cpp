#include <fmt/core.h>

#include "tools/io/escape.hpp"
#include "tools/io/html_report.hpp"
#include "tools/standings/formats.hpp"
#include "tools/standings/match_statistics.hpp"
#include "tools/standings/plot.hpp"

namespace ringside {
namespace {

constexpr std::size_t kMostLengthBars = 40;

/// The errors of the first pairs are so wide that they would flatten the rest of the plot.
constexpr std::uint64_t kSkippedShare = 20;

std::string sheet_html(std::string_view heading, const Sheet& sheet) {
  return fmt::format("<h2>{}</h2>\n{}", heading, io::html_table(sheet.headings, sheet.rows));
}

std::string facts_html(std::string_view heading, const std::vector<Fact>& facts) {
  std::string rows;
  for (const auto& [label, value] : facts) {
    rows += fmt::format("<tr><th>{}</th><td>{}</td></tr>\n", io::escape_html(label), io::escape_html(value));
  }
  return fmt::format("<h2>{}</h2>\n<table>\n{}</table>\n", io::escape_html(heading), rows);
}

std::string ratings_plot(const Standings& standings) {
  std::vector<plot::Row> rows;
  for (const auto& [name, results, rating] : standings.players) {
    if (rating.elo) rows.push_back({name, {*rating.elo, rating.error.value_or(0)}});
  }
  return plot::intervals("Elo, with 95% intervals", rows);
}

std::string match_plots(const Match& match) {
  std::vector<PairCounts> course = match.course;
  if (course.empty() || course.back() != match.pairs) course.push_back(match.pairs);
  std::vector<plot::Point> elos, ratios;
  for (const PairCounts& pairs : course) {
    const auto played = static_cast<double>(total(pairs));
    const MatchStatistics statistics = match_statistics(pairs);
    if (statistics.elo_error && kSkippedShare * total(pairs) >= total(match.pairs)) {
      elos.push_back({played, {*statistics.elo, *statistics.elo_error}});
    }
    if (match.sprt) ratios.push_back({played, {match.sprt->llr(pairs)}});
  }
  std::vector<plot::Bar> bars;
  for (const char* points : {"0", "½", "1", "1½", "2"}) {
    bars.push_back({points, static_cast<double>(match.pairs[bars.size()])});
  }
  return plot::curve("Elo by pairs played, with its 95% interval", elos, {0}) +
         plot::curve("LLR by pairs played, with its bounds", ratios, {-Sprt::kBound, Sprt::kBound}) +
         plot::bars("Pairs by the first player's points", bars);
}

std::string lengths_plot(const GameTotals& totals) {
  const auto lengths = game_lengths(totals);
  if (!lengths) return "";
  const std::size_t width = lengths->longest / kMostLengthBars + 1;
  std::vector<plot::Bar> bars;
  for (std::size_t plies = 0; plies <= lengths->longest; plies += width)
    bars.push_back({std::to_string(plies)});
  for (const auto& [plies, games] : totals.lengths) bars[plies / width].height += static_cast<double>(games);
  return plot::bars("Games by length in plies", bars);
}

std::string reasons_plot(const GameTotals& totals) {
  std::vector<plot::Bar> bars;
  for (const auto& [reason, games] : totals.reasons) {
    bars.push_back({std::string(reason_text(reason)), static_cast<double>(games)});
  }
  return bars.size() > 1 ? plot::bars("Games by how they ended", bars) : "";
}

}  // namespace

std::string standings_html(const Standings& standings) {
  const std::vector<PlayerStanding>& players = standings.players;
  std::string body;
  for (const std::string& warning : standings.warnings) {
    body += fmt::format("<p class=\"warn\">Take care: {}.</p>\n", io::escape_html(warning));
  }
  if (players.size() > 1) body += sheet_html("Players", players_sheet(standings));
  if (players.size() > 2) body += sheet_html("Cross table", cross_sheet(standings));
  if (standings.match) {
    body += facts_html(players[0].name + " against " + players[1].name, match_facts(*standings.match));
  }
  body += facts_html("Games", game_facts(standings));
  body += fmt::format("<div class=\"plots\">\n{}{}{}</div>",
                      standings.match ? match_plots(*standings.match) : ratings_plot(standings),
                      lengths_plot(standings.totals), reasons_plot(standings.totals));
  return io::html_report("Standings", body, plot::style());
}

}  // namespace ringside
