// The answers of explorer.hpp that come from the table alone.

#include "tools/openings/table_answers.hpp"

#include <nlohmann/json.hpp>

#include "engine/gyges/gyges.hpp"
#include "engine/gyges/notation.hpp"
#include "engine/gyges/setups.hpp"
#include "tools/openings/rows.hpp"

namespace ringside::theory {
namespace {

io::Json table_heading(const Query& query) {
  const OpeningTable& table = table_of(query);
  io::Json json = heading_json(query);
  json["table"] = {{"network", table.network},
                   {"seed", table.seed},
                   {"budget", table.effort.games},
                   {"nodes", table.effort.move_nodes}};
  if (table.rows == 1) json["table"]["proof_nodes"] = table.effort.proof_nodes;
  json["notes"] = table_notes(table, query.variant.allow_null_moves);
  return json;
}

io::Json south_row(const Query& query, const std::vector<Standing>& standings, std::size_t index) {
  const Standing& standing = standings[index];
  const SetupFacts facts = table_of(query).facts(standing.move);
  io::Json row = row_json(rank_of(standings, index, true), gyges::setup_text(standing.move), standing,
                          setup_json(standing.answer));
  row["average"] = rounded(facts.average.expected());
  row["lost_in_1"] = facts.lost_in_one;
  row["survivor"] = setup_json(query.variant.allow_null_moves ? kNoMove : facts.survivor);
  return row;
}

io::Json pair_json(Move south, const PairFacts& pair) {
  const Score known = pair.best_known();
  io::Json json = {{"south", gyges::setup_text(south)},
                   {"north", gyges::setup_text(pair.reply)},
                   {"proven", proven_json(known)},
                   {"no_result_within", pair.no_result_within},
                   {"estimate", known.is_proved() ? io::Json() : io::Json(rounded(known.expected()))}};
  json.update(games_json(pair.games));
  return json;
}

}  // namespace

const OpeningTable& table_of(const Query& query) {
  return query.table != nullptr ? *query.table : built_in_table(query.variant.setup_rows);
}

io::Json heading_json(const Query& query) {
  return {{"game", Gyges::kName},
          {"setup_rows", query.variant.setup_rows},
          {"allow_null_moves", query.variant.allow_null_moves},
          {"complete", true}};
}

io::Json south_setups_json(const Query& query) {
  const std::vector<Standing> standings = south_standings(table_of(query), query.variant.allow_null_moves);
  io::Json json = table_heading(query);
  json["total"] = standings.size();
  io::Json& rows = json["setups"];
  for (std::size_t index = 0; index < rows_wanted(query.top, standings.size()); ++index)
    rows.push_back(south_row(query, standings, index));
  return json;
}

io::Json one_setup_json(Move setup, const Query& query) {
  const std::vector<Standing> standings = south_standings(table_of(query), query.variant.allow_null_moves);
  io::Json json = table_heading(query);
  json["total"] = standings.size();
  json["setups"].push_back(
      south_row(query, standings, std::ranges::find(standings, setup, &Standing::move) - standings.begin()));
  return json;
}

io::Json pairs_json(const Query& query) {
  io::Json json = table_heading(query);
  io::Json& rows = json["pairs"];
  for (const Move south : gyges::all_setups(1)) {
    SetupFacts facts = table_of(query).facts(south);
    std::ranges::sort(facts.pairs, {}, [](const PairFacts& pair) { return gyges::setup_text(pair.reply); });
    for (const PairFacts& pair : facts.pairs) rows.push_back(pair_json(south, pair));
  }
  return json;
}

}  // namespace ringside::theory
