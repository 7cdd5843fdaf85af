#include <nlohmann/json.hpp>

#include "tools/io/json.hpp"
#include "tools/standings/formats.hpp"
#include "tools/standings/match_statistics.hpp"

namespace ringside {
namespace {

using io::Json;

Json or_null(std::optional<double> number) { return number ? Json(*number) : Json(); }

Json match_object(const Match& match) {
  const MatchStatistics statistics = match_statistics(match.pairs);
  Json json;
  json["pairs"] = match.pairs;
  json["score"] = or_null(statistics.score);
  json["elo"] = or_null(statistics.elo);
  json["elo_error"] = or_null(statistics.elo_error);
  json["nelo"] = or_null(statistics.nelo);
  json["nelo_error"] = or_null(statistics.nelo_error);
  json["los"] = or_null(statistics.los);
  if (!match.sprt) return json;
  const double llr = match.sprt->llr(match.pairs);
  const auto decision = Sprt::decision(llr);
  json["llr"] = llr;
  json["decision"] = !decision ? Json() : Json(decision == Hypothesis::h1 ? "h1" : "h0");
  return json;
}

Json results_object(const Results& results, Json json = {}) {
  json["wins"] = results.wins;
  json["draws"] = results.draws;
  json["losses"] = results.losses;
  json["score"] = or_null(results.score());
  return json;
}

Json player_object(const PlayerStanding& player) {
  Json json = results_object(player.results, {{"name", player.name}});
  json["elo"] = or_null(player.rating.elo);
  json["elo_error"] = or_null(player.rating.error);
  return json;
}

Json cross_table_array(const Standings& standings) {
  Json meetings = Json::array();
  for (std::size_t a = 0; a < standings.players.size(); ++a) {
    for (std::size_t b = a + 1; b < standings.players.size(); ++b) {
      const Meeting& meeting = standings.cross_table[a][b];
      if (meeting.results.games() == 0) continue;
      const Json names = {{"player", standings.players[a].name}, {"opponent", standings.players[b].name}};
      meetings.emplace_back(results_object(meeting.results, names))["pairs"] = meeting.pairs;
    }
  }
  return meetings;
}

Json lengths_object(const GameTotals& totals) {
  const auto lengths = game_lengths(totals);
  if (!lengths) return nullptr;
  return {{"mean", lengths->mean},
          {"median", lengths->median},
          {"shortest", lengths->shortest},
          {"longest", lengths->longest}};
}

}  // namespace

std::string match_json(const Match& match) { return io::json_text({{"match", match_object(match)}}) + '\n'; }

std::string standings_json(const Standings& standings) {
  const GameTotals& totals = standings.totals;
  Json json;
  json["games"] = totals.games();
  json["players"] = Json::array();
  for (const PlayerStanding& player : standings.players) json["players"].push_back(player_object(player));
  json["reasons"] = Json::object();
  for (const auto& [reason, games] : totals.reasons)
    json["reasons"][std::string(reason_text(reason))] = games;
  if (standings.match) json["match"] = match_object(*standings.match);
  json["cross_table"] = cross_table_array(standings);
  json["ratings_padded"] = standings.ratings_padded;
  json["first_side"] = results_object(totals.first_side);
  json["plies"] = lengths_object(totals);
  json["excluded_pairs"] = totals.excluded_pairs;
  json["excluded_games"] = totals.excluded_games;
  json["duplicates"] = totals.duplicates;
  json["unfinished"] = totals.unfinished;
  json["repeats"] = totals.repeats;
  return io::json_text(json) + '\n';
}

}  // namespace ringside
