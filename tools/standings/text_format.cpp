#include <fmt/core.h>

#include "tools/cli/colour.hpp"
#include "tools/cli/table.hpp"
#include "tools/io/escape.hpp"
#include "tools/standings/formats.hpp"

namespace ringside {
namespace {

std::string sheet_text(const Sheet& sheet) {
  std::vector<cli::Column> columns;
  for (const std::string& heading : sheet.headings) {
    columns.push_back({heading, columns.empty() ? cli::Align::left : cli::Align::right});
  }
  cli::Table table(columns);
  for (Cells row : sheet.rows) {
    row.front() = printable(row.front());
    table.add_row(std::move(row));
  }
  return table.text();
}

std::string facts_text(const std::vector<Fact>& facts) {
  cli::Table table{std::vector<cli::Column>(2)};
  for (const auto& [label, value] : facts) table.add_row({label, value});
  return table.text();
}

std::string csv_number(std::optional<double> number, int decimals) {
  return number ? fmt::format("{:.{}f}", *number, decimals) : "";
}

}  // namespace

std::string match_text(const Match& match) { return facts_text(match_facts(match)); }

std::string scoreboard_text(const Standings& standings) {
  if (standings.players.size() < 2) return "";
  std::string text = sheet_text(players_sheet(standings)) + '\n';
  if (!standings.match) return text;
  const std::string title = standings.players[0].name + " against " + standings.players[1].name;
  return text + cli::paint(printable(title), cli::Style::bold) + '\n' + match_text(*standings.match) + '\n';
}

std::string standings_text(const Standings& standings) {
  std::string text = scoreboard_text(standings);
  if (standings.players.size() > 2) text += sheet_text(cross_sheet(standings)) + '\n';
  return text + facts_text(game_facts(standings));
}

std::string standings_csv(const Standings& standings) {
  Cells headings = {"name", "elo", "elo_error", "games", "wins", "draws", "losses", "score"};
  for (const PlayerStanding& player : standings.players) headings.push_back("score against " + player.name);
  std::string csv = io::csv_row(headings);
  for (std::size_t player = 0; player < standings.players.size(); ++player) {
    const auto& [name, results, rating] = standings.players[player];
    Cells row = {name, csv_number(rating.elo, 2), csv_number(rating.error, 2)};
    for (const std::uint64_t count : {results.games(), results.wins, results.draws, results.losses}) {
      row.push_back(std::to_string(count));
    }
    row.push_back(csv_number(results.score(), 4));
    for (const Meeting& meeting : standings.cross_table[player]) {
      row.push_back(csv_number(meeting.results.score(), 4));
    }
    csv += io::csv_row(row);
  }
  return csv;
}

}  // namespace ringside
