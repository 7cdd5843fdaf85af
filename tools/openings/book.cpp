#include "tools/openings/book.hpp"

#include <set>

#include "engine/games.hpp"
#include "search/core/parallel.hpp"
#include "search/library/searcher.hpp"
#include "tools/cli/interrupt.hpp"
#include "tools/cli/progress.hpp"
#include "tools/match/varied_openings.hpp"

namespace ringside::theory {
namespace {

constexpr double kMargin = 0.05;
constexpr int kQuietPlies = 5;
constexpr std::size_t kCandidatesPerThread = 8;
constexpr std::size_t kPatience = 500;  // candidates in a row that bring nothing new

/// The same for a position and its mirror image.
std::uint64_t mirror_key(const GameState& state) {
  return with_history(state, []<Game G>(const History<G>& history) {
    return std::min(G::key(history.position()), G::key(G::mirror(history.position())));
  });
}

/// One thread's source of candidates, and its tests for them.
class Judge {
 public:
  Judge(const GameState& start, const BookOrder& order)
      : order_(order), openings_(start, order.seed, order.search.network) {
    const std::size_t hash_mib = std::max<std::size_t>(order.search.hash_mib / order.search.threads / 2, 1);
    searcher_ = make_searcher(start.game(), {.hash_mib = hash_mib, .network = order.search.network});
    solver_ = make_solver(start.game(), {.hash_mib = hash_mib, .network = order.search.network});
  }

  /// The candidate of that number, if it is balanced.
  std::optional<GameState> balanced(std::uint64_t number) {
    GameState state = openings_.at(number);
    if (state.in_setup()) return std::nullopt;
    searcher_->new_game(order_.seed);
    if (std::abs(searcher_->search(state, {.limits = order_.limits}).score().expected() - 0.5) > kMargin)
      return std::nullopt;
    const SolveRequest request{.limits = {.cancelled = cli::interrupted}, .max_plies = kQuietPlies};
    if (solver_->solve(state, request).verdict != Verdict::none) return std::nullopt;
    return state;
  }

 private:
  const BookOrder& order_;
  VariedOpenings openings_;
  std::unique_ptr<Searcher> searcher_;
  std::unique_ptr<Solver> solver_;
};

}  // namespace

std::vector<std::string> balanced_positions(const GameState& start, const BookOrder& order) {
  std::vector<Judge> judges;
  while (std::ssize(judges) < order.search.threads) judges.emplace_back(start, order);
  cli::ProgressBar bar("positions", order.count);
  std::vector<std::string> positions;
  std::set<std::uint64_t> keys;
  std::size_t misses = 0;
  const auto wants_more = [&] {
    return positions.size() < order.count && misses < kPatience && !cli::interrupted();
  };

  // Candidates are judged in batches and taken in order, so the threads do not change the book.
  std::vector<std::optional<GameState>> batch(kCandidatesPerThread * judges.size());
  for (std::uint64_t first = 0; wants_more(); first += batch.size()) {
    parallel_for(batch.size(), order.search.threads,
                 [&](std::size_t i, int worker) { batch[i] = judges[worker].balanced(first + i); });
    for (std::size_t i = 0; i < batch.size() && wants_more(); ++i) {
      const bool is_new = batch[i] && keys.insert(mirror_key(*batch[i])).second;
      misses = is_new ? 0 : misses + 1;
      if (is_new) positions.push_back(*batch[i]->position());
    }
    bar.update(positions.size());
  }
  return positions;
}

}  // namespace ringside::theory
