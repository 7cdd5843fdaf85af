#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <mutex>

#include "search/core/score.hpp"
#include "search/core/zeroed_array.hpp"

namespace ringside {

using BlockIndex = std::uint32_t;
inline constexpr BlockIndex kNoBlock = 0;

/// A move in the MCTS tree and the position after it. Its values are for the side that made the move.
struct Node {
  static constexpr float kResultUnit = 1 << 16;

  std::atomic<std::uint64_t> results;  ///< the sum of its first glance and its finished simulations
  std::atomic<std::uint32_t> visits;   ///< counted on the way down, so an unfinished one looks like a loss
  std::atomic<BlockIndex> children;
  std::uint32_t move;
  float prior;
  std::atomic<std::int16_t> raw_minimax;
  std::atomic<std::uint16_t> width;  ///< the children made so far, likeliest first
  std::atomic<bool> whole;           ///< there are no more moves to make children of
  std::atomic<bool> widening;        ///< a thread is adding children
  bool drawn;

  void start(std::uint32_t move_code, float move_prior, Score glance, bool is_draw);

  /// Takes over the other node's statistics and children.
  void adopt(Node& other);

  /// The static scores below it, backed up by minimax. A proved score is a proof, and never changes.
  Score minimax() const { return Score::from_raw(raw_minimax.load(std::memory_order_relaxed)); }
  void set_minimax(Score score);

  void add_result(double result) {
    results.fetch_add(static_cast<std::uint64_t>(result * kResultUnit), std::memory_order_relaxed);
  }
  std::uint32_t visit_count() const { return visits.load(std::memory_order_relaxed); }

  /// The expected result: the mean of the simulations, blended with minimax (Lanctot and others).
  /// A `bonus` is shared out over the visits.
  float value(float minimax_share, float bonus = 0) const {
    const auto sum = static_cast<std::int64_t>(results.load(std::memory_order_relaxed));
    return (static_cast<float>(sum) * ((1 - minimax_share) / kResultUnit) + bonus) /
               static_cast<float>(visit_count() + 1) +
           minimax_share * expected(minimax());
  }

  /// `Score::expected` from a table.
  static float expected(Score score) {
    return kExpected[(Score::estimate(score.raw()).raw() - kLowest) / kTableStep];
  }

  static constexpr int kTableStep = 4;
  static constexpr int kLowest = Score::estimate(INT16_MIN).raw();
  using Table = std::array<float, -2 * kLowest / kTableStep + 1>;
  static const Table kExpected;
};

/// Children come in blocks of one size, chained as a node widens, so that freed memory always fits.
struct Block {
  static constexpr std::size_t kNodes = 8;

  std::array<Node, kNodes> nodes;
  std::atomic<BlockIndex> next;
  std::uint32_t size;
  BlockIndex next_free;
};

/// All the memory of a tree.
class NodePool {
 public:
  explicit NodePool(std::size_t bytes);

  Block& operator[](BlockIndex index) const { return blocks_[index]; }
  std::size_t capacity() const { return blocks_.size(); }

  /// An empty block, or `kNoBlock` if there is no room. Any thread may call it.
  BlockIndex allocate();

  /// Makes a filled block the node's last. Only the thread that is widening the node may call it.
  void append(Node& parent, BlockIndex block) const;

  /// Frees all that is below a node, in constant time: a block's subtrees are freed when it is used again.
  /// No search may be running.
  void cut(Node& node);

  void clear();

  void for_each_child(const Node& parent, auto&& visit) const {
    for (BlockIndex index = parent.children.load(std::memory_order_acquire); index != kNoBlock;) {
      Block& block = blocks_[index];
      for (std::uint32_t i = 0; i < block.size; ++i) visit(block.nodes[i]);
      index = block.next.load(std::memory_order_acquire);
    }
  }

 private:
  void release(BlockIndex index);

  ZeroedArray<Block> blocks_;
  std::mutex mutex_;
  BlockIndex first_free_ = kNoBlock;
  BlockIndex never_used_ = 1;
};

}  // namespace ringside
