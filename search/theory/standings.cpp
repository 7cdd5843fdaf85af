#include "search/theory/standings.hpp"

#include <tuple>

namespace ringside::theory {
namespace {

/// Right if the true scores of the set-ups played have a standard deviation of 7%.
constexpr double kGamesWorthTheMean = 50;

}  // namespace

void sort_standings(std::vector<Standing>& standings) {
  double least_tested = 1;
  for (const Standing& row : standings) {
    if (row.basis() == Basis::search) least_tested = std::min(least_tested, row.score);
  }
  for (Standing& row : standings) {
    if (row.basis() == Basis::network) row.score = std::min(row.score, least_tested);
  }
  using Key = std::tuple<double, Basis, int, std::size_t, std::uint32_t, std::uint32_t>;
  std::vector<std::pair<Key, Standing>> keyed;
  keyed.reserve(standings.size());
  for (const Standing& row : standings)
    keyed.emplace_back(Key{-row.score, row.basis(), -row.known.raw(), row.book_rank, canonical(row.move).code,
                           row.move.code},
                       row);
  std::ranges::sort(keyed, {}, &std::pair<Key, Standing>::first);
  std::ranges::transform(keyed, standings.begin(), &std::pair<Key, Standing>::second);
}

Scale::Scale(const OpeningTable& table, bool null_moves_allowed) : proofs_hold_(!null_moves_allowed) {
  Mean guesses;
  for (const SetupFacts& facts : table.setups) {
    if (facts.games.games() == 0) continue;
    played_.add(facts.games.score());
    if (facts.finalist != 0) finalists_.add(facts.games.score());
    guesses.add(facts.estimate.expected());
  }
  if (played_.count == 0) return;
  optimism_ =
      std::max(0, Score::from_expected(guesses.value()).raw() - Score::from_expected(played_.value()).raw());
}

Standing Scale::standing(const SetupFacts& facts) const {
  Score known = facts.forced_win != 0 ? Score::win_in(facts.forced_win) : facts.estimate;
  if (!proofs_hold_) known = Score::estimate(known.raw());
  if (known.is_proved()) return {facts.setup, facts.screened_reply, known.expected(), known};
  if (facts.book_nodes > 0)
    return {facts.setup, facts.screened_reply, known.expected(), known,
            {},          facts.book_nodes,     facts.book_rank};
  if (facts.games.games() == 0)
    return {facts.setup, facts.screened_reply, Score::estimate(known.raw() - optimism_).expected(), known};
  const auto [low, high] = facts.games.interval();
  const Mean& peers = facts.finalist != 0 ? finalists_ : played_;
  const double score = std::clamp(facts.games.score(peers.value(), kGamesWorthTheMean), low, high);
  return {facts.setup, facts.best_reply, score, known, facts.games};
}

std::vector<Standing> south_standings(const OpeningTable& table, bool null_moves_allowed) {
  const Scale scale(table, null_moves_allowed);
  std::vector<Standing> standings;
  for (const SetupFacts& facts : table.setups) {
    standings.push_back(scale.standing(facts));
    if (!is_symmetric(facts.setup)) standings.push_back(scale.standing(facts.mirrored()));
  }
  sort_standings(standings);
  return standings;
}

}  // namespace ringside::theory
