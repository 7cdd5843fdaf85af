#pragma once

#include "tools/analysis/openings/rankings.hpp"
#include "tools/support/report.hpp"

// The answers for people.
namespace ringside::theory {

Report to_report(const SouthRanking& ranking);
Report to_report(const PairTable& table);
Report to_report(const NorthRanking& ranking);
Report to_report(const SetupReport& report);
Report to_report(const MoveRanking& ranking);

/// Adds pictures for HTML: where each ring does well under each rule, and every pair of home-row set-ups.
void add_maps(Report& report, const Query& query);

TextTable without_empty_columns(TextTable table);

/// "58.3%".
std::string share_text(double score);

/// "49-66%", or nothing without games.
std::string interval_text(const Results& games);

}  // namespace ringside::theory
