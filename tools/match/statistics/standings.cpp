#include "tools/match/statistics/standings.hpp"

#include <fmt/format.h>

#include <cmath>
#include <span>

#include "engine/text.hpp"
#include "tools/support/plot.hpp"

namespace ringside {
namespace {

constexpr const char* kMissing = "-";
constexpr std::size_t kMostOpeningsInText = 10;
constexpr std::size_t kMostLengthBars = 40;
constexpr std::size_t kMostCoursePoints = 200;

/// The errors of the first pairs are so wide that they would flatten the rest of the plot.
constexpr std::uint64_t kSkippedShare = 20;

std::string elo_text(std::optional<double> elo, std::optional<double> error) {
  if (!elo) return kMissing;
  return fmt::format("{:+.1f}", std::abs(*elo) < 0.05 ? 0 : *elo) +
         (error ? fmt::format(" ± {:.1f}", *error) : "");
}

std::string percent_text(std::optional<double> share) {
  return share ? fmt::format("{:.1f}%", 100 * *share) : kMissing;
}

std::string results_text(const Results& results) {
  return fmt::format("+{} ={} -{}", count_text(results.wins), count_text(results.draws),
                     count_text(results.losses));
}

std::string sprt_text(const Sprt& sprt, const PairCounts& pairs) {
  const double llr = sprt.llr(pairs);
  const auto decision = Sprt::decision(llr);
  const char* verdict = !decision ? "undecided" : decision == Hypothesis::h1 ? "H1 accepted" : "H0 accepted";
  return fmt::format("LLR {:.2f} (±{:.2f}) for [{}, {}]: {}", llr, Sprt::kBound, sprt.elo0, sprt.elo1,
                     verdict);
}

std::string reasons_text(const GameTotals& totals) {
  Cells parts;
  for (const auto& [reason, games] : totals.reasons) {
    parts.push_back(fmt::format("{} {}", reason_text(reason), count_text(games)));
  }
  return join(parts, ", ");
}

TextTable players_table(const Standings& standings) {
  TextTable table{
      {"Player", "Elo", "Error", "Games", "Wins", "Draws", "Losses", "Score", "Time/move", "Nodes/move"}};
  for (const auto& [name, results, rating, effort] : standings.players) {
    table.rows.push_back({name, elo_text(rating.elo, {}),
                          rating.error ? fmt::format("{:.1f}", *rating.error) : kMissing,
                          count_text(results.games()), count_text(results.wins), count_text(results.draws),
                          count_text(results.losses), percent_text(results.score())});
    const auto seconds = effort.per_move(effort.seconds);
    const auto nodes = effort.per_move(effort.nodes);
    table.rows.back().push_back(seconds ? duration_text(*seconds) : kMissing);
    table.rows.back().push_back(nodes ? count_text(static_cast<std::uint64_t>(std::min(*nodes + 0.5, 1e19)))
                                      : kMissing);
  }
  return table;
}

TextTable cross_text_table(const Standings& standings) {
  TextTable table{{"Score against"}};
  for (std::size_t player = 0; player < standings.players.size(); ++player) {
    table.headings.push_back(fmt::format("#{}", player + 1));
    Cells& row =
        table.rows.emplace_back(1, fmt::format("#{} {}", player + 1, standings.players[player].name));
    for (const Meeting& meeting : standings.cross_table[player]) {
      row.push_back(row.size() == player + 1 ? "" : percent_text(meeting.played.score()));
    }
  }
  return table;
}

TextTable games_table(const Standings& standings) {
  const GameTotals& totals = standings.totals;
  std::vector<Cells> facts = {Cells{"Games", count_text(totals.games())}};
  if (const auto lengths = totals.plies()) {
    facts.push_back({"First side's score", fmt::format("{} ({})", percent_text(totals.first_side.score()),
                                                       results_text(totals.first_side))});
    if (const auto interval = score_interval(totals.first_side_trials)) {
      facts.push_back(
          {"Its 95% interval", percent_text((*interval)[0]) + " to " + percent_text((*interval)[1])});
    }
    facts.push_back({"Plies", fmt::format("mean {:.1f}, median {}, from {} to {}", lengths->mean,
                                          lengths->median, lengths->shortest, lengths->longest)});
    facts.push_back({"Endings", reasons_text(totals)});
  }
  if (totals.excluded_games > 0) {
    facts.push_back({"Excluded", fmt::format("{} ({} in all)", count_text(totals.excluded_pairs, "pair"),
                                             count_text(totals.excluded_games, "game"))});
  }
  if (totals.repeated_pairs > 0) facts.push_back({"Repeated pairs", count_text(totals.repeated_pairs)});
  if (totals.duplicates > 0) facts.push_back({"Duplicates left out", count_text(totals.duplicates)});
  if (totals.unfinished > 0) facts.push_back({"Unfinished, left out", count_text(totals.unfinished)});
  if (standings.ratings_padded) facts.push_back({"Ratings", "kept finite by one more draw in each pairing"});
  return {{}, facts};
}

/// Left empty unless some opening was played by more than one pair.
Section openings_section(const std::vector<OpeningStanding>& openings, std::size_t most) {
  if (openings.size() < 2 || openings.front().first_side.games() <= 2) return {};
  Section section{.title = "The first side's results by opening",
                  .table = {{"Opening", "Games", "Results", "Score"}}};
  if (openings.size() > most)
    section.title += fmt::format(" (the {} most played of {})", most, count_text(openings.size()));
  for (const auto& [opening, results] : std::span(openings).first(std::min(most, openings.size()))) {
    section.table.rows.push_back(
        {opening, count_text(results.games()), results_text(results), percent_text(results.score())});
  }
  return section;
}

Figure ratings_plot(const Standings& standings) {
  std::vector<PlotValue> rows;
  for (const auto& [name, results, rating, effort] : standings.players) {
    if (rating.elo) rows.push_back({name, *rating.elo, rating.error.value_or(0)});
  }
  return interval_plot("Elo, with 95% intervals", rows);
}

std::vector<Figure> match_plots(const Match& match) {
  std::vector<PlotPoint> elos, ratios;
  PairCounts pairs{};
  for (const std::uint8_t half_points : match.course) {
    ++pairs[half_points];
    if ((match.course.size() - total(pairs)) % (match.course.size() / kMostCoursePoints + 1) != 0) continue;
    const auto played = static_cast<double>(total(pairs));
    const MatchStatistics statistics = match_statistics(pairs);
    if (statistics.elo_error && kSkippedShare * total(pairs) >= total(match.pairs)) {
      elos.push_back({played, *statistics.elo, *statistics.elo_error});
    }
    if (match.sprt) ratios.push_back({played, match.sprt->llr(pairs)});
  }
  std::vector<PlotValue> bars;
  for (const char* points : {"0", "½", "1", "1½", "2"}) {
    bars.push_back({points, static_cast<double>(match.pairs[bars.size()])});
  }
  return {curve_plot("Elo by pairs played, with its 95% interval", elos, {0}),
          curve_plot("LLR by pairs played, with its bounds", ratios, {-Sprt::kBound, Sprt::kBound}),
          bar_plot("Pairs by the first player's points", bars)};
}

Figure lengths_plot(const GameTotals& totals) {
  const auto lengths = totals.plies();
  if (!lengths) return {};
  const std::size_t width = lengths->longest / kMostLengthBars + 1;
  std::vector<PlotValue> bars;
  for (std::size_t plies = 0; plies <= lengths->longest; plies += width)
    bars.push_back({std::to_string(plies)});
  for (const auto& [plies, games] : totals.lengths) bars[plies / width].value += static_cast<double>(games);
  return bar_plot("Games by length in plies", bars);
}

Figure reasons_plot(const GameTotals& totals) {
  std::vector<PlotValue> bars;
  for (const auto& [reason, games] : totals.reasons) {
    bars.push_back({std::string(reason_text(reason)), static_cast<double>(games)});
  }
  return bars.size() > 1 ? bar_plot("Games by how they ended", bars) : Figure();
}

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
  json["nodes_per_move"] = player.effort.per_move(player.effort.nodes);
  json["seconds_per_move"] = player.effort.per_move(player.effort.seconds);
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

Report standings_report(const Standings& standings, std::size_t most_openings) {
  Report report = scoreboard(standings);
  std::vector<Section>& sections = report.sections;
  Section warnings{.in_text = false};
  for (const std::string& warning : standings.warnings) {
    warnings.paragraphs.push_back(paint("Take care: " + warning + '.', Style::yellow));
  }
  sections.insert(sections.begin(), warnings);
  if (standings.players.size() > 2)
    sections.push_back({.title = "Cross table", .table = cross_text_table(standings)});
  std::vector<Figure> plots =
      standings.match ? match_plots(*standings.match) : std::vector{ratings_plot(standings)};
  plots.insert(plots.end(), {lengths_plot(standings.totals), reasons_plot(standings.totals)});
  sections.push_back({.title = "Totals",
                      .table = games_table(standings),
                      .figures = plots,
                      .figure_size = FigureSize::large});
  if (standings.openings) sections.push_back(openings_section(*standings.openings, most_openings));
  return report;
}

}  // namespace

TextTable match_table(const Match& match) {
  const MatchStatistics statistics = match_statistics(match.pairs);
  Cells counts;
  for (const std::uint64_t count : match.pairs) counts.push_back(std::to_string(count));
  std::vector<Cells> facts = {{"Pairs (0 to 2 points)", join(counts, ", ")},
                              {"Score", percent_text(statistics.score)},
                              {"Elo", elo_text(statistics.elo, statistics.elo_error)},
                              {"Normalized Elo", elo_text(statistics.nelo, statistics.nelo_error)},
                              {"Likelihood of superiority", percent_text(statistics.los)}};
  if (match.sprt) facts.push_back({"SPRT", sprt_text(*match.sprt, match.pairs)});
  return {{}, facts};
}

std::string match_remark(const PairCounts& pairs) {
  const MatchStatistics statistics = match_statistics(pairs);
  return fmt::format("score {}, Elo {}", percent_text(statistics.score),
                     elo_text(statistics.elo, statistics.elo_error));
}

Report scoreboard(const Standings& standings) {
  const std::vector<PlayerStanding>& players = standings.players;
  Report report{"Standings"};
  if (players.size() > 1) report.sections.push_back({.table = players_table(standings)});
  if (standings.match) {
    report.sections.push_back(
        {.title = players[0].name + " against " + players[1].name, .table = match_table(*standings.match)});
  }
  return report;
}

std::string standings_text(const Standings& standings) {
  return as_text(standings_report(standings, kMostOpeningsInText));
}

std::string standings_html(const Standings& standings) {
  return as_html(standings_report(standings, kMaxListedOpenings));
}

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
  json["first_side"]["interval"] = score_interval(totals.first_side_trials);
  json["openings"] = standings.openings ? Json::array() : Json();
  for (const auto& [opening, results] : standings.openings.value_or(std::vector<OpeningStanding>())) {
    json["openings"].push_back(results_object(results, {{"opening", opening}}));
  }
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
  for (const auto& [name, results, rating, effort] : standings.players) {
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
