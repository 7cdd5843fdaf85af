#include <fmt/format.h>

#include "tools/match/statistics/standings.hpp"

namespace ringside {
namespace {

Json results_object(const Results& results, Json json = {}) {
  json["wins"] = results.wins;
  json["draws"] = results.draws;
  json["losses"] = results.losses;
  json["score"] = results.score();
  return json;
}

Json player_object(const PlayerStanding& player) {
  Json json = results_object(player.results, {{"name", player.name}});
  json["elo"] = player.rating.elo;
  json["elo_error"] = player.rating.error;
  return json;
}

Json cross_table_array(const Standings& standings) {
  Json meetings = Json::array();
  for (std::size_t a = 0; a < standings.players.size(); ++a) {
    for (std::size_t b = a + 1; b < standings.players.size(); ++b) {
      const Meeting& meeting = standings.cross_table[a][b];
      if (meeting.played.games() == 0) continue;
      const Json names = {{"player", standings.players[a].name}, {"opponent", standings.players[b].name}};
      meetings.emplace_back(results_object(meeting.played, names))["pairs"] = meeting.pairs;
    }
  }
  return meetings;
}

std::string csv_number(std::optional<double> number, int decimals) {
  return number ? fmt::format("{:.{}f}", *number, decimals) : "";
}

}  // namespace

Json match_json(const Match& match) {
  const MatchStatistics statistics = match_statistics(match.pairs);
  Json json;
  json["pairs"] = match.pairs;
  json["score"] = statistics.score;
  json["elo"] = statistics.elo;
  json["elo_error"] = statistics.elo_error;
  json["nelo"] = statistics.nelo;
  json["nelo_error"] = statistics.nelo_error;
  json["los"] = statistics.los;
  if (!match.sprt) return json;
  const double llr = match.sprt->llr(match.pairs);
  const auto decision = Sprt::decision(llr);
  json["llr"] = llr;
  json["decision"] = !decision ? Json() : Json(decision == Hypothesis::h1 ? "h1" : "h0");
  return json;
}

Json standings_json(const Standings& standings) {
  const GameTotals& totals = standings.totals;
  Json json;
  json["games"] = totals.games();
  json["players"] = Json::array();
  for (const PlayerStanding& player : standings.players) json["players"].push_back(player_object(player));
  json["reasons"] = Json::object();
  for (const auto& [reason, games] : totals.reasons)
    json["reasons"][std::string(reason_text(reason))] = games;
  if (standings.match) json["match"] = match_json(*standings.match);
  json["cross_table"] = cross_table_array(standings);
  json["ratings_padded"] = standings.ratings_padded;
  json["first_side"] = results_object(totals.first_side);
  json["plies"] = nullptr;
  if (const auto plies = totals.plies()) {
    json["plies"] = {{"mean", plies->mean},
                     {"median", plies->median},
                     {"shortest", plies->shortest},
                     {"longest", plies->longest}};
  }
  json["excluded_pairs"] = totals.excluded_pairs;
  json["excluded_games"] = totals.excluded_games;
  json["duplicates"] = totals.duplicates;
  json["unfinished"] = totals.unfinished;
  json["repeats"] = totals.repeats;
  json["repeated_pairs"] = totals.repeated_pairs;
  return json;
}

std::string standings_csv(const Standings& standings) {
  TextTable table{{"name", "elo", "elo_error", "games", "wins", "draws", "losses", "score"}};
  for (const auto& [name, results, rating] : standings.players) {
    table.headings.push_back("score against " + name);
    Cells row = {name, csv_number(rating.elo, 2), csv_number(rating.error, 2)};
    for (const std::uint64_t count : {results.games(), results.wins, results.draws, results.losses}) {
      row.push_back(std::to_string(count));
    }
    row.push_back(csv_number(results.score(), 4));
    for (const Meeting& meeting : standings.cross_table[table.rows.size()])
      row.push_back(csv_number(meeting.played.score(), 4));
    table.rows.push_back(std::move(row));
  }
  return as_csv(table);
}

bool begins_standings_csv(std::string_view head) { return head.starts_with("name,elo,elo_error,games,"); }

}  // namespace ringside
