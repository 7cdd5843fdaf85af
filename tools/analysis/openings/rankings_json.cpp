#include "tools/analysis/openings/rankings_json.hpp"

#include <fmt/core.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "tools/records/scores.hpp"

namespace ringside::theory {
namespace {

constexpr std::string_view kRowColumns =
    "rank,setup,score,basis,games,interval_low,interval_high,wins,draws,losses,best_reply,win_in,loss_in,"
    "estimate";
constexpr std::string_view kPairColumns =
    "south,north,win_in,loss_in,no_result_within,estimate,games,interval_low,interval_high,wins,draws,losses";

Json estimate_json(Score score) { return score.is_proved() ? Json() : Json(rounded(score.expected())); }
Json text_or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

Json rows_json(const std::vector<Row>& rows) {
  Json list = Json::array();
  for (const Row& row : rows) {
    const Standing& standing = row.standing;
    Json& json = list.emplace_back(Json{{"rank", row.rank}, {"setup", row.move}, {"side", row.side}});
    json["score"] = rounded(standing.score);
    json["basis"] = basis_name(standing.basis());
    json.update(to_json(standing.games));
    json["best_reply"] = text_or_null(row.best_reply);
    json["proven"] = proven_json(standing.known);
    json["estimate"] = estimate_json(standing.known);
    json["nodes"] = standing.nodes;
    if (!row.pv.empty()) json["pv"] = row.pv;
    if (!row.facts) continue;
    json["average"] = rounded(row.facts->average.expected());
    json["lost_in_1"] = row.facts->lost_in_one;
    json["survivor"] = text_or_null(setup_name(row.facts->survivor));
    json["withstood"] = row.withstood;
  }
  return list;
}

Json heading_json(Variant variant) {
  return {{"game", Gyges::kName},
          {"setup_rows", variant.setup_rows},
          {"allow_null_moves", variant.allow_null_moves},
          {"complete", true}};
}

Json heading_json(Variant variant, const TableSummary& table) {
  Json json = heading_json(variant);
  json["table"] = {{"network", table.network},
                   {"seed", table.seed},
                   {"budget", table.effort.games},
                   {"nodes", table.effort.move_nodes}};
  if (variant.setup_rows == 1) json["table"]["proof_nodes"] = table.effort.proof_nodes;
  json["notes"] = table.notes;
  return json;
}

Json counts_json(const std::map<int, std::size_t>& by_plies) {
  Json json = Json::array();
  for (const auto& [plies, count] : by_plies) json.push_back({{"plies", plies}, {"count", count}});
  return json;
}

void add_solving(Json& json, const NorthRanking& ranking) {
  json["complete"] = ranking.complete;
  json["network"] = ranking.network;
  json["max_plies"] = ranking.max_plies;
  json["solve_seconds"] = ranking.solve_seconds;
  json["replies"] = {{"lost", counts_json(ranking.lost)},
                     {"won", counts_json(ranking.won)},
                     {"open", ranking.open},
                     {"unsolved", ranking.unsolved}};
}

std::string estimate_cell(Score score) { return score.is_proved() ? "" : number_cell(score.expected()); }

}  // namespace

double rounded(double score) { return std::round(score * 1e4) / 1e4; }

Json proven_json(Score score) { return score.is_proved() ? score_json(score) : Json(); }

std::string number_cell(double score) { return json_text(rounded(score)); }
std::string proven_cells(Score score) {
  if (!score.is_proved()) return ",";
  return score.is_win() ? fmt::format("{},", score.plies()) : fmt::format(",{}", score.plies());
}

std::string games_cells(const Results& games) {
  if (games.games() == 0) return "0,,,,,";
  return fmt::format("{},{},{},{},{},{}", games.games(), number_cell(games.interval()[0]),
                     number_cell(games.interval()[1]), games.wins, games.draws, games.losses);
}

Json to_json(const Results& games) {
  Json json = {{"games", games.games()}, {"interval", nullptr}, {"record", nullptr}};
  if (games.games() == 0) return json;
  json["interval"] = {rounded(games.interval()[0]), rounded(games.interval()[1])};
  json["record"] = {{"score", rounded(games.score())},
                    {"wins", games.wins},
                    {"draws", games.draws},
                    {"losses", games.losses}};
  return json;
}

Json to_json(const SouthRanking& ranking) {
  Json json = heading_json(ranking.variant, ranking.table);
  json["total"] = ranking.total;
  json["setups"] = rows_json(ranking.rows);
  return json;
}

Json to_json(const PairTable& table) {
  Json json = heading_json(table.variant, table.table);
  for (const auto& [south, pair] : table.rows) {
    json["pairs"].push_back({{"south", setup_name(south)},
                             {"north", setup_name(pair.reply)},
                             {"proven", proven_json(pair.best_known())},
                             {"no_result_within", pair.no_result_within},
                             {"estimate", estimate_json(pair.best_known())},
                             {"nodes", pair.book_nodes}});
    json["pairs"].back().update(to_json(pair.games));
  }
  return json;
}

Json to_json(const NorthRanking& ranking) {
  Json json = heading_json(ranking.variant);
  json["against"] = ranking.south;
  add_solving(json, ranking);
  json["total"] = ranking.total;
  json["setups"] = rows_json(ranking.rows);
  return json;
}

Json to_json(const SetupReport& report) {
  Json json = to_json(static_cast<const SouthRanking&>(report));
  json["best_replies"] = rows_json(report.replies.rows);
  json["worst_replies"] = rows_json(report.worst_replies);
  json["traps"] = Json::array();
  for (const TrapLine& trap : report.traps) {
    json["traps"].push_back({{"move", trap.line.front()},
                             {"plies", trap.plies},
                             {"count", trap.count},
                             {"reply", trap.reply},
                             {"line", trap.line}});
  }
  json["first_moves"] = Json::array();
  for (const Line& line : report.first_moves)
    json["first_moves"].push_back(
        {{"move", line.moves[0]}, {"score", score_json(line.score)}, {"pv", line.moves}});
  add_solving(json, report.replies);
  return json;
}

Json to_json(const MoveRanking& ranking) {
  return {{"game", ranking.state.game()},     {"position", *ranking.state.position()},
          {"complete", ranking.complete},     {"network", ranking.network},
          {"depth", ranking.depth},           {"total", ranking.total},
          {"setups", rows_json(ranking.rows)}};
}

// No cell is a user's text, so none needs quotes.
std::string to_csv(const std::vector<Row>& rows) {
  std::string csv =
      fmt::format("{}{}\n", kRowColumns, rows.front().facts ? ",average,lost_in_1,survivor" : "");
  for (const auto& [rank, side, move, best_reply, standing, facts, pv, withstood] : rows) {
    csv += fmt::format("{},{},{},{},{},{},{},{}", rank, move, number_cell(standing.score),
                       basis_name(standing.basis()), games_cells(standing.games), best_reply,
                       proven_cells(standing.known), estimate_cell(standing.known));
    if (facts)
      csv += fmt::format(",{},{},{}", number_cell(facts->average.expected()), facts->lost_in_one,
                         setup_name(facts->survivor));
    csv += '\n';
  }
  return csv;
}

std::string to_csv(const std::vector<std::pair<Move, PairFacts>>& rows) {
  std::string csv = std::string(kPairColumns) + '\n';
  for (const auto& [south, pair] : rows) {
    csv += fmt::format("{},{},{},{},{},{}\n", setup_name(south), setup_name(pair.reply),
                       proven_cells(pair.best_known()), pair.no_result_within,
                       estimate_cell(pair.best_known()), games_cells(pair.games));
  }
  return csv;
}

bool begins_ranking_csv(std::string_view head) {
  return head.starts_with(kRowColumns) || head.starts_with(kPairColumns);
}

}  // namespace ringside::theory
