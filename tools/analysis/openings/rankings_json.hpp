#pragma once

#include "tools/analysis/openings/rankings.hpp"
#include "tools/support/json.hpp"

// The answers for programs. docs/openings.md describes every field.
namespace ringside::theory {

Json to_json(const SouthRanking& ranking);
Json to_json(const PairTable& table);
Json to_json(const NorthRanking& ranking);
Json to_json(const SetupReport& report);
Json to_json(const MoveRanking& ranking);
Json to_json(const Results& games);

/// To four places.
double rounded(double score);
/// Null unless it is proved.
Json proven_json(Score score);

std::string number_cell(double score);
/// The columns `win_in,loss_in`.
std::string proven_cells(Score score);
/// The columns `games,interval_low,interval_high,wins,draws,losses`.
std::string games_cells(const Results& games);

std::string to_csv(const std::vector<Row>& rows);
std::string to_csv(const std::vector<std::pair<Move, PairFacts>>& rows);

/// Whether a file that begins so was written by `to_csv`.
bool begins_ranking_csv(std::string_view head);

}  // namespace ringside::theory
