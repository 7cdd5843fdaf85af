#pragma once

#include <algorithm>
#include <deque>
#include <span>
#include <vector>

#include "search/alphabeta/worker.hpp"
#include "search/core/parallel.hpp"
#include "search/tree/tree_search.hpp"

namespace ringside {

/// Iterative deepening over the root's moves. In each iteration every thread searches the whole root, and
/// they share out the work through the tables; the calling thread's results are the ones that count.
template <Searchable G>
class AlphaBeta final : public TreeSearch<G> {
 public:
  AlphaBeta(int threads, std::size_t bytes, const Tuning& tuning)
      : threads_(threads),
        tuning_(tuning),
        table_(bytes - MoveCache<G>::share_of(bytes, threads)),
        moves_(MoveCache<G>::share_of(bytes, threads), threads) {
    for (int thread = 0; thread < threads; ++thread) memories_.push_back({moves_, thread});
  }

  void clear() override {
    table_.clear();
    for (ThreadMemory<G>& memory : memories_) memory.histories = {};
    search_number_ = 0;
    nodes_in_game_ = 0;
  }

  SearchResult<G> run(const SearchTask<G>& task) override {
    ++search_number_;
    Root root = first_look(task);
    SearchResult<G> result = collect(task, root, 1);
    int steady = 0;  // iterations since the best move changed
    for (int depth = 2; depth <= task.depth.value_or(kMaxDepth); ++depth) {
      if (task.budget.spent() || decided(task, root) || enough_time_used(task, root, steady)) break;
      if (task.report) task.report(result);
      const Move before = root.front().move;
      const bool complete = iterate(task, root, depth);
      steady = root.front().move == before ? steady + 1 : 0;
      // Several lines are only comparable at one depth, but a proved win is better than any.
      if (complete || task.lines == 1 || root.front().score.is_win())
        result = collect(task, root, complete ? depth : depth - 1);
    }
    nodes_in_game_ += task.budget.nodes();
    return result;
  }

 private:
  using Position = typename G::Position;
  using Move = typename G::Move;

  static constexpr int kParallelFrom = 4;  // shallower iterations are over before a helper has woken
  static constexpr int kExpectedSurprise = 2 * kSurprisePerBit;  // of a move that has been the best

  struct RootMove {
    Move move;
    int surprise;
    Score first_look;
    Score score;  ///< the last exact one, or a proved one
    int depth;    ///< of that score

    /// Proved results first or last, and between them the most deeply searched first.
    int rank() const {
      return (score.is_loss() ? -1 : score.is_win() ? kMaxDepth + 1 : depth) * (1 << 16) + score.raw();
    }
  };
  using Root = std::vector<RootMove>;

  /// Depth 1: the static score of every move that the budget allows, which then corrects its surprise.
  /// What earlier searches have proved costs nothing.
  Root first_look(const SearchTask<G>& task) const {
    const GameTree<G>& tree = task.tree;
    task.budget.begin_phase(Budget::kNoLimit, task.depth == 1 ? 1 : tuning_.first_look_percent / 100.0);
    NodeCounter counter(task.budget);
    Root root;
    root.reserve(task.moves.size());
    for (const Candidate<G>& move : task.moves) {
      // However small the budget, the lines asked for get a score.
      const bool seen = !counter.tick() || root.size() < task.lines;
      const Position child = G::play(tree.root(), move.move);
      Score score = seen ? tree.glance(child) : Score::estimate(INT16_MIN);
      if (const auto known = table_.find(tree.key(child)); known && known->proved() && !score.is_proved())
        score = known->score().for_previous_mover();
      root.push_back({move.move, move.surprise, score, score, seen ? 1 : 0});
    }
    sort(root);
    for (RootMove& move : root) {
      const int behind =
          std::min(root.front().score.raw() - move.score.raw(), 20 * tuning_.first_look_per_bit);
      move.surprise =
          (move.surprise + kExpectedSurprise + behind * kSurprisePerBit / tuning_.first_look_per_bit) / 2;
    }
    return root;
  }

  /// Says whether the iteration was completed. If not, the root still has what it found.
  bool iterate(const SearchTask<G>& task, Root& root, int depth) {
    table_.reserve(nodes_in_game_ / 2 + 2 * task.budget.nodes(), task.budget, search_number_);
    const int threads = depth >= kParallelFrom ? threads_ : 1;
    const AlphaBetaContext<G> context{task.tree,      tuning_, table_, threads > 1 ? &busy_ : nullptr,
                                      search_number_, depth};
    std::ranges::stable_sort(std::span(root).subspan(std::min(task.lines, root.size())), {},
                             &RootMove::surprise);

    const Root before = threads > 1 ? root : Root{};
    bool complete = false;
    task.budget.begin_phase();
    run_workers(threads, [&](int thread) {
      AlphaBetaWorker<G> worker(context, task.budget, memories_[thread]);
      Root own = thread > 0 ? before : Root{};
      search_root(task, worker, thread > 0 ? own : root, depth);
      if (thread > 0) return;
      complete = !worker.stopped();
      task.budget.end_phase();
    });
    sort(root);
    return complete;
  }

  void search_root(const SearchTask<G>& task, AlphaBetaWorker<G>& worker, Root& root, int plies) const {
    const Depth depth = Depth::plies(plies);
    std::vector<Score> best(task.lines, -Score::infinite());  // of the lines so far, the highest first
    std::vector<RootMove*> put_off;
    const auto taken = [&](const RootMove* move) {
      return worker.taken(G::play(task.tree.root(), move->move), depth);
    };

    for (auto next = root.begin(); (next != root.end() || !put_off.empty()) && !best.back().is_win();) {
      // A move that another thread has finished costs nothing, and may be the best when the time runs out.
      auto back = std::ranges::find_if_not(put_off, taken);
      if (back == put_off.end() && next == root.end()) back = put_off.begin();
      const bool fresh = back == put_off.end();
      RootMove& move = fresh ? *next++ : **back;
      if (!fresh) put_off.erase(back);
      const Score alpha = best.back();
      const bool first = alpha == -Score::infinite();
      if (!move.score.is_proved()) {
        if (depth <= worker.cost(move.surprise) && move.first_look <= alpha) continue;
        if (!first && fresh && taken(&move)) {
          put_off.push_back(&move);
          continue;
        }
        const Position child = G::play(task.tree.root(), move.move);
        const Candidate<G> candidate{move.move, static_cast<Surprise>(move.surprise), false};
        const Score score = worker.search_move(child, candidate, Window::above(alpha), depth, first);
        if (worker.stopped()) return;
        if (score <= alpha && !score.is_loss()) continue;
        move = {move.move, std::min(move.surprise, kExpectedSurprise), move.first_look, score, plies};
      }
      if (move.score.is_loss()) continue;
      best.insert(std::ranges::upper_bound(best, move.score, std::greater{}), move.score);
      best.pop_back();
    }
  }

  static void sort(Root& root) { std::ranges::stable_sort(root, std::greater{}, &RootMove::rank); }

  static std::span<const RootMove> lines_of(const SearchTask<G>& task, const Root& root) {
    return std::span(root).first(std::min(task.lines, root.size()));
  }

  /// Whether every line asked for is proved, so that searching on would change nothing that matters.
  static bool decided(const SearchTask<G>& task, const Root& root) {
    return std::ranges::all_of(lines_of(task, root),
                               [](const RootMove& move) { return move.score.is_proved(); });
  }

  /// On a clock, a forced move gets no time, and a move that keeps changing gets more than its share.
  bool enough_time_used(const SearchTask<G>& task, const Root& root, int steady) const {
    constexpr int kSteadyIterations = 3;
    const bool forced = root.size() == 1 || root[1].score.is_loss();
    const int percent = steady >= kSteadyIterations ? tuning_.steady_percent : tuning_.changing_percent;
    return 100 * task.budget.clock_used() > (forced ? 1 : percent);
  }

  SearchResult<G> collect(const SearchTask<G>& task, const Root& root, int depth) const {
    SearchResult<G> result{{}, depth};
    for (const RootMove& move : lines_of(task, root))
      result.lines.push_back({move.score, line_from_table(task.tree, move)});
    std::ranges::stable_sort(result.lines, std::greater{}, &Variation<G>::score);
    return result;
  }

  std::vector<Move> line_from_table(const GameTree<G>& tree, const RootMove& first) const {
    const int longest = first.score.is_proved() ? first.score.plies() - 1 : 2 * first.depth - 1;
    std::vector<Move> line{first.move};
    std::vector<std::uint64_t> seen{tree.key(tree.root())};
    for (Position position = G::play(tree.root(), first.move); std::ssize(line) < longest;) {
      const std::uint64_t key = tree.key(position);
      const auto entry = table_.find(key);
      if (!entry || entry->move == 0 || tree.drawn(position, key) || std::ranges::count(seen, key) > 0) break;
      seen.push_back(key);
      line.push_back(Move{entry->move_code()});
      position = G::play(position, line.back());
    }
    if (first.score.is_proved()) tree.finish(line);
    return line;
  }

  int threads_;
  Tuning tuning_;
  SearchTable table_;
  MoveCache<G> moves_;
  BusyTable busy_;
  std::deque<ThreadMemory<G>> memories_;
  std::uint8_t search_number_ = 0;
  std::uint64_t nodes_in_game_ = 0;
};

}  // namespace ringside
