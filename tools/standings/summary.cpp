#include "tools/standings/summary.hpp"

#include <fmt/core.h>

#include "engine/text.hpp"
#include "tools/cli/format.hpp"
#include "tools/standings/match_statistics.hpp"

namespace ringside {
namespace {

using cli::count_text;

constexpr const char* kMissing = "-";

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

}  // namespace

std::optional<GameLengths> game_lengths(const GameTotals& totals) {
  if (totals.lengths.empty()) return std::nullopt;
  GameLengths lengths{.shortest = totals.lengths.begin()->first, .longest = totals.lengths.rbegin()->first};
  std::uint64_t shorter = 0;
  for (const auto& [plies, games] : totals.lengths) {
    lengths.mean += static_cast<double>(plies * games);
    if (2 * shorter < totals.games()) lengths.median = plies;
    shorter += games;
  }
  lengths.mean /= static_cast<double>(totals.games());
  return lengths;
}

std::string elo_text(std::optional<double> elo, std::optional<double> error) {
  if (!elo) return kMissing;
  return fmt::format("{:+.1f}", *elo) + (error ? fmt::format(" ± {:.1f}", *error) : "");
}

std::string percent_text(std::optional<double> share) {
  return share ? fmt::format("{:.1f}%", 100 * *share) : kMissing;
}

Sheet players_sheet(const Standings& standings) {
  Sheet sheet{{"Player", "Elo", "Error", "Games", "Wins", "Draws", "Losses", "Score"}};
  for (const auto& [name, results, rating] : standings.players) {
    sheet.rows.push_back({name, elo_text(rating.elo, {}),
                          rating.error ? fmt::format("{:.1f}", *rating.error) : kMissing,
                          count_text(results.games()), count_text(results.wins), count_text(results.draws),
                          count_text(results.losses), percent_text(results.score())});
  }
  return sheet;
}

Sheet cross_sheet(const Standings& standings) {
  Sheet sheet{{"Score against"}};
  for (std::size_t player = 0; player < standings.players.size(); ++player) {
    sheet.headings.push_back(std::to_string(player + 1));
    Cells& row = sheet.rows.emplace_back(1, fmt::format("{} {}", player + 1, standings.players[player].name));
    for (const Meeting& meeting : standings.cross_table[player]) {
      row.push_back(row.size() == player + 1 ? "" : percent_text(meeting.results.score()));
    }
  }
  return sheet;
}

std::vector<Fact> match_facts(const Match& match) {
  const MatchStatistics statistics = match_statistics(match.pairs);
  Cells counts;
  for (const std::uint64_t count : match.pairs) counts.push_back(std::to_string(count));
  std::vector<Fact> facts = {{"Pairs (0 to 2 points)", join(counts, ", ")},
                             {"Score", percent_text(statistics.score)},
                             {"Elo", elo_text(statistics.elo, statistics.elo_error)},
                             {"Normalized Elo", elo_text(statistics.nelo, statistics.nelo_error)},
                             {"Likelihood of superiority", percent_text(statistics.los)}};
  if (match.sprt) facts.push_back({"SPRT", sprt_text(*match.sprt, match.pairs)});
  return facts;
}

std::vector<Fact> game_facts(const Standings& standings) {
  const GameTotals& totals = standings.totals;
  std::vector<Fact> facts = {{"Games", count_text(totals.games())}};
  if (const auto lengths = game_lengths(totals)) {
    facts.push_back({"First side's score", fmt::format("{} ({})", percent_text(totals.first_side.score()),
                                                       results_text(totals.first_side))});
    facts.push_back({"Plies", fmt::format("mean {:.1f}, median {}, from {} to {}", lengths->mean,
                                          lengths->median, lengths->shortest, lengths->longest)});
    facts.push_back({"Endings", reasons_text(totals)});
  }
  if (totals.excluded_games > 0) {
    facts.push_back({"Excluded", fmt::format("{} ({} in all)", count_text(totals.excluded_pairs, "pair"),
                                             count_text(totals.excluded_games, "game"))});
  }
  if (totals.duplicates > 0) facts.push_back({"Duplicates left out", count_text(totals.duplicates)});
  if (totals.unfinished > 0) facts.push_back({"Unfinished, left out", count_text(totals.unfinished)});
  if (standings.ratings_padded) facts.push_back({"Ratings", "kept finite by one more draw in each pairing"});
  return facts;
}

}  // namespace ringside
