#pragma once

#include <algorithm>
#include <cmath>
#include <span>

#include "search/mcts/node_pool.hpp"
#include "search/tree/move_cache.hpp"
#include "search/tree/tuning.hpp"

namespace ringside {

inline float prior_of(Surprise surprise, const Tuning& tuning) {
  return std::exp2(static_cast<float>(-surprise * tuning.prior_percent) / (100 * kSurprisePerBit));
}

/// One thread's simulations. Each walks down the shared tree, gives one node a batch of children, judges
/// them by the evaluation, and backs up the best. There are no random playouts: they mean little here.
template <Searchable G>
class Simulator {
 public:
  using Position = typename G::Position;
  using Move = typename G::Move;

  Simulator(const GameTree<G>& tree, NodePool& pool, const Tuning& tuning, MoveCache<G>& cache, int thread)
      : tree_(tree),
        tuning_(tuning),
        cache_(cache),
        thread_(thread),
        pool_(pool),
        exploration_(tuning.exploration / 100.0F),
        minimax_share_(tuning.minimax_percent / 100.0F) {}

  /// Whether some simulation could not grow the tree for lack of memory.
  bool out_of_room() const { return out_of_room_; }

  /// Returns false if every move of the root is proved.
  bool simulate(Node& root) {
    Node* child = select(root);
    if (child == nullptr) return false;
    root.visits.fetch_add(1, std::memory_order_relaxed);
    path_.clear();
    path_.push_back(tree_.key(tree_.root()));
    visit(*child, G::play(tree_.root(), Move{child->move}));
    return true;
  }

 private:
  /// The result of one simulation through a node, for the side that moved into it.
  double visit(Node& node, const Position& position) {
    const std::uint32_t visits = node.visits.fetch_add(1, std::memory_order_relaxed);
    std::optional<double> result;
    if (!node.drawn && !node.minimax().is_proved() && !path_.full()) {
      path_.push_back(tree_.key(position));
      const bool widened = wants_more_children(node, visits) && widen(node, position);
      if (Node* child = widened ? nullptr : select(node)) {
        result = 1 - visit(*child, G::play(position, Move{child->move}));
      } else if (!widened) {
        widen(node, position);  // every child so far loses
      }
      path_.pop_back();
      back_up(node);
    }
    const double minimax = Node::expected(node.minimax());
    result = result ? std::lerp(*result, minimax, tuning_.backup_percent / 100.0) : minimax;
    node.add_result(*result);
    return *result;
  }

  /// Progressive widening: the nth batch of children comes after about n^3 visits.
  bool wants_more_children(const Node& node, std::uint32_t visits) const {
    const std::uint64_t batches = node.width.load(std::memory_order_relaxed) / tuning_.batch;
    return !node.whole.load(std::memory_order_relaxed) &&
           visits >= tuning_.widening_visits * batches * batches * batches;
  }

  /// PUCT over the children that are not proved.
  Node* select(const Node& parent) const {
    const float urge = exploration_ * std::sqrt(static_cast<float>(parent.visit_count() + 1));
    Node* best = nullptr;
    float highest = -1;
    pool_.for_each_child(parent, [&](Node& child) {
      if (child.minimax().is_proved()) return;
      const float priority = child.value(minimax_share_, urge * child.prior);
      if (priority > highest) {
        highest = priority;
        best = &child;
      }
    });
    return best;
  }

  /// Adds the next likeliest moves, unless another thread is doing so. They are listed afresh each time,
  /// which costs less than keeping hundreds of moves for nodes that mostly never need them.
  bool widen(Node& node, const Position& position) {
    if (node.widening.exchange(true, std::memory_order_acquire)) return false;
    bool widened = false;
    if (!node.whole.load(std::memory_order_relaxed)) {
      cache_.expand(thread_, tree_, position, moves_);
      const std::size_t from = node.width.load(std::memory_order_relaxed);
      const std::size_t to = std::min(from + tuning_.batch, moves_.size());
      std::partial_sort(moves_.begin(), moves_.begin() + to, moves_.end(),
                        [](const auto& a, const auto& b) { return likelier(a, b); });
      if (moves_.empty()) node.set_minimax(Score::win_in(1 + GameTree<G>::doomed_plies(position)));
      std::size_t made = from;
      while (made < to && !out_of_room_)
        made += add_block(node, position, {moves_.begin() + made, std::min(to - made, Block::kNodes)});
      widened = moves_.empty() || made > from;
      if (made == moves_.size()) node.whole.store(true, std::memory_order_release);
    }
    node.widening.store(false, std::memory_order_release);
    return widened;
  }

  /// Gives the number of children made, which is 0 if there is no room.
  std::size_t add_block(Node& node, const Position& position, std::span<const Candidate<G>> moves) {
    const BlockIndex index = pool_.allocate();
    if (index == kNoBlock) {
      out_of_room_ = true;
      return 0;
    }
    Block& block = pool_[index];
    for (const Candidate<G>& move : moves) {
      const Position child = G::play(position, move.move);
      const std::uint64_t key = tree_.key(child);
      const bool drawn = tree_.drawn(child, key) || std::ranges::find(path_, key) != path_.end();
      const Score score =
          drawn ? Score::draw() : tree_.glance(child, Score::estimate(tuning_.promising_score));
      block.nodes[block.size++].start(move.move.code, prior_of(move.surprise, tuning_), score, drawn);
    }
    pool_.append(node, index);
    return moves.size();
  }

  /// One winning child proves a node; losing children prove it only when they are all the moves there are.
  void back_up(Node& node) const {
    const bool whole = node.whole.load(std::memory_order_acquire);
    Score best = -Score::infinite();
    pool_.for_each_child(node, [&](const Node& child) { best = std::max(best, child.minimax()); });
    if (best == -Score::infinite()) return;
    node.set_minimax((best.is_loss() && !whole ? Score::estimate(best.raw()) : best).for_previous_mover());
  }

  static constexpr std::size_t kMaxPath = 200;

  const GameTree<G>& tree_;
  const Tuning& tuning_;
  MoveCache<G>& cache_;
  int thread_;
  NodePool& pool_;
  float exploration_;
  float minimax_share_;
  BoundedList<std::uint64_t, kMaxPath> path_;
  Candidates<G> moves_;
  bool out_of_room_ = false;
};

}  // namespace ringside
