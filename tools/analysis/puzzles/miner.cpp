#include <algorithm>
#include <array>
#include <map>
#include <mutex>

#include "search/core/parallel.hpp"
#include "search/library/searcher.hpp"
#include "search/players/play_out.hpp"
#include "tools/analysis/puzzles/puzzle.hpp"
#include "tools/support/numbers.hpp"

namespace ringside {
namespace {

constexpr std::size_t kMaxMinedPlies = 200;
constexpr std::uint64_t kMinedMoveNodes = 300;

/// A first search passes over most positions, with this part of the nodes that a proof may take.
constexpr std::uint64_t kGlanceShare = 1000;
constexpr std::uint64_t kFewestGlanceNodes = 2000;

/// Each game has one of these chances of a random move. Careless games reach endings that careful ones
/// never do, such as Rushi's deadline.
constexpr std::array kCarelessness = {0.05, 0.1, 0.2, 0.8};

/// One thread's player and solver.
class Miner {
 public:
  Miner(const MiningSettings& settings, StopToken stop)
      : settings_(settings),
        stop_(std::move(stop)),
        player_(make_searcher(settings.game, {.hash_mib = 1, .network = settings.solver.network})),
        solver_(make_solver(settings.game, {1, settings.solver.hash_mib, settings.solver.network})) {}

  /// Goes backwards from the end of the game, until the wins are too far off to be seen.
  std::optional<Puzzle> mine(std::uint64_t game) {
    GameState state = play(Random(combine(settings_.seed, game)));
    for (int misses = 0; state.plies() > 0 && misses < kMostMisses && !stop_();) {
      state.undo();
      if (state.in_setup()) break;
      if (state.legal_moves().size() == 1) continue;
      // A puzzle has no earlier moves.
      const GameState start(settings_.game, settings_.variant, *state.position());
      const std::uint64_t nodes = std::max(settings_.proof_nodes / kGlanceShare, kFewestGlanceNodes);
      const Solution glance = solver_->solve(start, {.limits = limits(nodes)});
      misses = glance.plies ? 0 : misses + 1;
      if (glance.verdict != Verdict::win || *glance.plies < settings_.plies) continue;
      if (*glance.plies > settings_.plies + kMostDetour) continue;
      if (auto move = only_fastest_win(start))
        return Puzzle{*start.position(), *move, settings_.plies, settings_.variant};
    }
    return std::nullopt;
  }

 private:
  static constexpr int kMostMisses = 3;
  static constexpr int kMostDetour = 2;  // the plies by which a first proof may be longer than the puzzle

  Limits limits(std::uint64_t nodes) const { return {.nodes = nodes, .cancelled = stop_}; }

  GameState play(Random random) {
    player_->new_game(random.next());
    const double carelessness = random.pick(kCarelessness);
    GameState state(settings_.game, settings_.variant);
    const auto choose = [&] {
      const bool careless = state.in_setup() || random.chance(carelessness);
      return careless ? state.random_move(random)
                      : player_->search(state, {.limits = limits(kMinedMoveNodes), .playing = true}).move();
    };
    play_out(state, choose, kMaxMinedPlies);
    return state;
  }

  std::optional<std::string> only_fastest_win(const GameState& state) {
    const auto faster = solver_->winning_moves(state, settings_.plies - 1, 1, limits(settings_.proof_nodes));
    if (!faster || !faster->empty()) return std::nullopt;
    const auto wins = solver_->winning_moves(state, settings_.plies, 2, limits(settings_.proof_nodes));
    if (!wins || wins->size() != 1) return std::nullopt;
    return wins->front();
  }

  const MiningSettings& settings_;
  StopToken stop_;
  std::unique_ptr<Searcher> player_;
  std::unique_ptr<Solver> solver_;
};

/// The puzzles of all threads. A position belongs to the first game that has it.
class MinedPuzzles {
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

std::vector<Puzzle> mine_puzzles(const MiningSettings& settings, const Control& control) {
  std::mutex mutex;
  MinedPuzzles mined;
  std::uint64_t games = 0;
  run_workers(settings.solver.threads, [&](int /*worker*/) {
    Miner miner(settings, control.stop);
    std::unique_lock lock(mutex);
    // Games that have begun are finished, so the first `count` are the same however the threads ran.
    while (mined.size() < settings.count && games < settings.max_games && !control.stop()) {
      const std::uint64_t game = games++;
      lock.unlock();
      auto puzzle = miner.mine(game);
      lock.lock();
      if (puzzle) mined.add(game, std::move(*puzzle));
      control.progress(
          {"puzzles", std::min(mined.size(), settings.count), settings.count, count_text(games, "game")});
    }
  });
  return mined.first(settings.count);
}

}  // namespace ringside
