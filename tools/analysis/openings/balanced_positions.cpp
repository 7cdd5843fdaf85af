#include "tools/analysis/openings/balanced_positions.hpp"

#include <cmath>
#include <set>

#include "search/core/parallel.hpp"
#include "search/players/games.hpp"
#include "tools/match/varied_openings.hpp"

namespace ringside::theory {
namespace {

constexpr double kBalanceMargin = 0.05;
constexpr int kQuietPlies = 5;
constexpr std::size_t kCandidatesPerThread = 8;
constexpr std::size_t kMostMissesInARow = 500;

/// One thread's source of candidates, and its tests for them.
class BalanceTest {
 public:
  BalanceTest(const GameState& start, const BookSettings& settings)
      : settings_(settings), openings_(start, settings.seed, settings.search.network) {
    const SearchSettings& search = settings.search;
    const std::size_t hash_mib = std::max<std::size_t>(search.hash_mib / search.threads / 2, 1);
    searcher_ = make_plain_searcher(start.game(), {.hash_mib = hash_mib, .network = search.network});
    solver_ = make_solver(start.game(), {.hash_mib = hash_mib, .network = search.network});
  }

  /// The candidate of that number, if it is balanced.
  std::optional<GameState> balanced(std::uint64_t number, const StopToken& stop) {
    GameState state = openings_.at(number);
    if (state.in_setup()) return std::nullopt;
    Limits limits = settings_.limits;
    limits.cancelled = stop;
    searcher_->new_game(settings_.seed);
    if (std::abs(searcher_->search(state, {.limits = limits}).score().expected() - 0.5) > kBalanceMargin)
      return std::nullopt;
    const SolveRequest request{.limits = {.cancelled = stop}, .max_plies = kQuietPlies};
    if (solver_->solve(state, request).verdict != Verdict::none) return std::nullopt;
    return state;
  }

 private:
  const BookSettings& settings_;
  VariedOpenings openings_;
  std::unique_ptr<Searcher> searcher_;
  std::unique_ptr<Solver> solver_;
};

}  // namespace

std::vector<std::string> balanced_positions(const GameState& start, const BookSettings& settings,
                                            const Control& control) {
  std::vector<BalanceTest> tests;
  while (std::ssize(tests) < settings.search.threads) tests.emplace_back(start, settings);

  std::vector<std::string> positions;
  std::set<std::uint64_t> keys;
  std::size_t misses = 0;
  const auto wants_more = [&] {
    return positions.size() < settings.count && misses < kMostMissesInARow && !control.stop();
  };
  // Candidates are judged in batches and taken in order, so the threads do not change the book.
  std::vector<std::optional<GameState>> batch(kCandidatesPerThread * tests.size());
  for (std::uint64_t first = 0; wants_more(); first += batch.size()) {
    parallel_for(batch.size(), settings.search.threads, [&](std::size_t i, int worker) {
      batch[i] = tests[worker].balanced(first + i, control.stop);
    });
    for (std::size_t i = 0; i < batch.size() && wants_more(); ++i) {
      const bool is_new = batch[i] && keys.insert(batch[i]->mirror_key()).second;
      misses = is_new ? 0 : misses + 1;
      if (is_new) positions.push_back(*batch[i]->position());
    }
    control.progress({"positions", positions.size(), settings.count});
  }
  return positions;
}

}  // namespace ringside::theory
