#include "tools/puzzles/miner.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <mutex>

#include "search/core/parallel.hpp"
#include "search/library/searcher.hpp"

namespace ringside {
namespace {

constexpr std::size_t kMaxGamePlies = 200;
constexpr std::uint64_t kMoveNodes = 300;

/// A first search passes over most positions, with this part of the nodes that a proof may take.
constexpr std::uint64_t kGlanceShare = 1000;
constexpr std::uint64_t kFewestGlanceNodes = 2000;

/// Each game has one of these chances of a random move. Careless games reach endings that careful ones
/// never do, such as Rushi's deadline.
constexpr std::array kCarelessness = {0.05, 0.1, 0.2, 0.8};

/// One thread's player and solver.
class Miner {
 public:
  Miner(const MiningOrder& order, std::function<bool()> cancelled)
      : order_(order),
        cancelled_(std::move(cancelled)),
        player_(make_searcher(order.game, {.hash_mib = 1, .network = order.settings.network})),
        solver_(make_solver(order.game, {1, order.settings.hash_mib, order.settings.network})) {}

  /// Goes backwards from the end of the game, until the wins are too far off to be seen.
  std::optional<Puzzle> mine(std::uint64_t game) {
    GameState state = play(Random(combine(order_.seed, game)));
    for (int misses = 0; state.plies() > 0 && misses < kMostMisses && !cancelled_();) {
      state.undo();
      if (state.in_setup()) break;
      // A puzzle has no earlier moves.
      const GameState start(order_.game, order_.variant, *state.position());
      const std::uint64_t nodes = std::max(order_.proof_nodes / kGlanceShare, kFewestGlanceNodes);
      const Solution glance = solver_->solve(start, {.limits = limits(nodes)});
      misses = glance.plies ? 0 : misses + 1;
      if (glance.verdict != Verdict::win || *glance.plies < order_.plies) continue;
      if (*glance.plies > order_.plies + kMostDetour) continue;
      if (auto move = only_fastest_win(start))
        return Puzzle{*start.position(), *move, order_.plies, order_.variant};
    }
    return std::nullopt;
  }

 private:
  static constexpr int kMostMisses = 3;
  static constexpr int kMostDetour = 2;  // the plies by which a first proof may be longer than the puzzle

  Limits limits(std::uint64_t nodes) const { return {.nodes = nodes, .cancelled = cancelled_}; }

  GameState play(Random random) {
    player_->new_game(random.next());
    const double carelessness = random.pick(kCarelessness);
    GameState state(order_.game, order_.variant);
    while (!state.ending() && state.plies() < kMaxGamePlies) {
      const bool careless = state.in_setup() || random.chance(carelessness);
      state.play(careless ? state.random_move(random) : player_->search(state, {limits(kMoveNodes)}).move());
    }
    return state;
  }

  std::optional<std::string> only_fastest_win(const GameState& state) {
    const auto faster = solver_->winning_moves(state, order_.plies - 1, 1, limits(order_.proof_nodes));
    if (!faster || !faster->empty()) return std::nullopt;
    const auto wins = solver_->winning_moves(state, order_.plies, 2, limits(order_.proof_nodes));
    if (!wins || wins->size() != 1) return std::nullopt;
    return wins->front();
  }

  const MiningOrder& order_;
  std::function<bool()> cancelled_;
  std::unique_ptr<Searcher> player_;
  std::unique_ptr<Solver> solver_;
};

/// The puzzles of all threads. A position belongs to the first game that has it.
class Haul {
 public:
  void add(std::uint64_t game, Puzzle puzzle) {
    const auto [known, added] = game_of_.emplace(puzzle.position, game);
    if (!added && known->second < game) return;
    by_game_.erase(known->second);
    known->second = game;
    by_game_.emplace(game, std::move(puzzle));
  }

  std::size_t size() const { return by_game_.size(); }

  std::vector<Puzzle> first(std::size_t count) const {
    std::vector<Puzzle> puzzles;
    for (const auto& [game, puzzle] : by_game_) {
      if (puzzles.size() < count) puzzles.push_back(puzzle);
    }
    return puzzles;
  }

 private:
  std::map<std::uint64_t, Puzzle> by_game_;
  std::map<std::string, std::uint64_t> game_of_;
};

}  // namespace

std::vector<Puzzle> mine_puzzles(const MiningOrder& order) {
  const auto cancelled = [&] { return order.cancelled && order.cancelled(); };
  std::mutex mutex;
  Haul haul;
  std::uint64_t games = 0;
  run_workers(order.settings.threads, [&](int /*worker*/) {
    Miner miner(order, cancelled);
    std::unique_lock lock(mutex);
    // Games that have begun are finished, so the first `count` are the same however the threads ran.
    while (haul.size() < order.count && games < order.max_games && !cancelled()) {
      const std::uint64_t game = games++;
      lock.unlock();
      auto puzzle = miner.mine(game);
      lock.lock();
      if (puzzle) haul.add(game, std::move(*puzzle));
      if (order.on_progress) order.on_progress(std::min(haul.size(), order.count), games);
    }
  });
  return haul.first(order.count);
}

}  // namespace ringside
