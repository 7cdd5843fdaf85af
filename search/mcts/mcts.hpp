#pragma once

#include <algorithm>
#include <atomic>
#include <bit>
#include <optional>
#include <vector>

#include "search/core/parallel.hpp"
#include "search/mcts/simulator.hpp"
#include "search/tree/tree_search.hpp"

namespace ringside {

/// Monte-Carlo tree search with proofs, on one tree that all threads share and that is kept from move to
/// move. A node of the budget is one simulation, and depth `d` stands for 2^`d` of them.
template <Searchable G>
class Mcts final : public TreeSearch<G> {
 public:
  Mcts(int threads, std::size_t bytes, const Tuning& tuning)
      : threads_(threads),
        tuning_(tuning),
        pool_(bytes - MoveCache<G>::share_of(bytes, threads)),
        moves_(MoveCache<G>::share_of(bytes, threads), threads) {}

  void clear() override {
    pool_.clear();
    root_.start(0, 0, Score::draw(), false);
    last_root_.reset();
  }

  SearchResult<G> run(const SearchTask<G>& task) override {
    move_root(task);
    Budget& budget = task.budget;
    const std::uint64_t start = budget.nodes();
    const std::uint64_t most = std::uint64_t{1} << std::min(task.depth.value_or(kDeepest), kDeepest);
    for (std::uint64_t done = 0; done < most; done = budget.nodes() - start) {
      if (budget.spent() || budget.clock_used() >= 1 || decided(task)) break;
      if (task.report && done >= kParallelFrom) task.report(collect(task, done));
      budget.begin_phase(std::min(std::clamp(done / 2, kShortestRound, kLongestRound), most - done));
      if (simulate(task, done >= kParallelFrom ? threads_ : 1)) prune();
    }
    return collect(task, budget.nodes() - start);
  }

 private:
  using Position = typename G::Position;
  using Move = typename G::Move;

  static constexpr int kDeepest = 30;  // keeps the counts of visits from overflowing
  static constexpr std::uint64_t kShortestRound = 32;
  static constexpr std::uint64_t kLongestRound = 1 << 15;
  static constexpr std::uint64_t kParallelFrom = 64;

  /// The root is always made anew, with every move, and adopts what the old tree knows about each.
  void move_root(const SearchTask<G>& task) {
    Node known{};
    if (Node* node = find_in_old_tree(task.tree)) known.adopt(*node);
    pool_.cut(root_);
    root_.start(0, 0, Score::draw(), false);
    if (!make_root(task, known)) {
      clear();
      Node nothing{};
      make_root(task, nothing);
    }
    last_root_ = {task.tree.root(), task.tree.key(task.tree.root())};
  }

  /// Returns false if the old tree leaves no room.
  bool make_root(const SearchTask<G>& task, Node& known) {
    const GameTree<G>& tree = task.tree;
    for (std::size_t first = 0; first < task.moves.size(); first += Block::kNodes) {
      const BlockIndex index = pool_.allocate();
      if (index == kNoBlock) return false;
      Block& block = pool_[index];
      for (const Candidate<G>& move :
           std::span(task.moves).subspan(first, std::min(Block::kNodes, task.moves.size() - first))) {
        const Position position = G::play(tree.root(), move.move);
        Node& child = block.nodes[block.size++];
        child.start(move.move.code, prior_of(move.surprise, tuning_), tree.glance(position),
                    tree.drawn(position, tree.key(position)));
        pool_.for_each_child(known, [&](Node& old) {
          // A draw in the old tree may have been a return to a position that is now in the past.
          if (old.move == child.move && !old.drawn && old.visit_count() < (1U << kDeepest)) child.adopt(old);
        });
        root_.visits += child.visit_count();
      }
      pool_.append(root_, index);
    }
    pool_.cut(known);
    return true;
  }

  /// The new root, if it is at most two moves on from the old one and repetition has not changed the game.
  Node* find_in_old_tree(const GameTree<G>& tree) {
    if (!last_root_ || tree.key(last_root_->position) != last_root_->key) return nullptr;
    Node* found = nullptr;
    const auto look = [&](const auto& self, Node& node, const Position& position, int plies) -> void {
      if (position == tree.root()) found = &node;
      if (found != nullptr || plies == 0) return;
      pool_.for_each_child(
          node, [&](Node& child) { self(self, child, G::play(position, Move{child.move}), plies - 1); });
    };
    look(look, root_, last_root_->position, 2);
    return found;
  }

  /// Runs one phase of the budget, and says whether it ended because the memory is full.
  bool simulate(const SearchTask<G>& task, int threads) {
    constexpr std::uint64_t kBetweenChecks = 64;
    std::atomic<bool> full = false;
    run_workers(threads, [&](int thread) {
      Simulator<G> simulator(task.tree, pool_, tuning_, moves_, thread);
      NodeCounter counter(task.budget);
      while (!counter.tick() && simulator.simulate(root_) && !simulator.out_of_room()) {
        if (counter.nodes() % kBetweenChecks == 0 && (decided(task) || task.budget.clock_used() >= 1)) break;
      }
      if (simulator.out_of_room()) full = true;
      task.budget.end_phase();
    });
    return full;
  }

  /// Frees the subtrees with the fewest visits, which are most of the memory. Their own nodes keep their
  /// statistics, and grow again if the search comes back.
  void prune() {
    constexpr std::uint64_t kVisitsPerBlockKept = 64;
    std::size_t cuts = 0;
    const auto cut_below = [&](const auto& self, Node& parent, std::uint64_t fewest) -> void {
      pool_.for_each_child(parent, [&](Node& child) {
        if (child.visit_count() >= fewest) return self(self, child, fewest);
        cuts += child.children != kNoBlock ? 1 : 0;
        pool_.cut(child);
      });
    };
    std::uint64_t fewest = 2 + root_.visit_count() * kVisitsPerBlockKept / pool_.capacity();
    for (; cuts == 0 && fewest <= UINT32_MAX; fewest *= 2) cut_below(cut_below, root_, fewest);
  }

  bool decided(const SearchTask<G>& task) const {
    std::size_t wins = 0;
    std::size_t open = 0;
    pool_.for_each_child(root_, [&](const Node& child) {
      wins += child.minimax().is_win() ? 1 : 0;
      open += child.minimax().is_proved() ? 0 : 1;
    });
    return wins >= task.lines || open == 0;
  }

  /// Proved results first or last, and between them the most visited first.
  static bool preferred(const Node* a, const Node* b) {
    const auto rank = [](const Node& node) {
      const Score score = node.minimax();
      const std::int64_t visits = node.visit_count();
      return std::pair(score.is_loss() ? -1 : score.is_win() ? INT64_MAX : visits, score);
    };
    return rank(*a) > rank(*b);
  }

  std::vector<const Node*> ranked_children(const Node& parent) const {
    std::vector<const Node*> children;
    pool_.for_each_child(parent, [&](const Node& child) { children.push_back(&child); });
    std::ranges::stable_sort(children, preferred);
    return children;
  }

  SearchResult<G> collect(const SearchTask<G>& task, std::uint64_t simulations) const {
    SearchResult<G> result{{}, std::max(static_cast<int>(std::bit_width(simulations)) - 1, 1)};
    for (const Node* first : ranked_children(root_)) {
      if (result.lines.size() == task.lines) break;
      Variation<G> line{first->minimax(), {}};
      for (std::vector<const Node*> next{first}; !next.empty(); next = ranked_children(*next.front())) {
        line.moves.push_back(Move{next.front()->move});
      }
      if (line.score.is_proved()) {
        task.tree.finish(line.moves);
      } else {
        line.score = Score::from_expected(first->value(tuning_.minimax_percent / 100.0F));
      }
      result.lines.push_back(std::move(line));
    }
    std::ranges::stable_sort(result.lines, std::greater{}, &Variation<G>::score);
    return result;
  }

  struct LastRoot {
    Position position;
    std::uint64_t key;
  };

  int threads_;
  Tuning tuning_;
  NodePool pool_;
  MoveCache<G> moves_;
  Node root_{};
  std::optional<LastRoot> last_root_;
};

}  // namespace ringside
