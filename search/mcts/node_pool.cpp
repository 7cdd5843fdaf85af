#include "search/mcts/node_pool.hpp"

#include <algorithm>

namespace ringside {
namespace {

constexpr std::size_t kFewestBlocks = 2048;  // the widest root twice over, and then some

}  // namespace

void Node::start(std::uint32_t move_code, float move_prior, Score glance, bool is_draw) {
  constexpr auto kRelaxed = std::memory_order_relaxed;
  results.store(static_cast<std::uint64_t>(expected(glance) * kResultUnit), kRelaxed);
  visits.store(0, kRelaxed);
  children.store(kNoBlock, kRelaxed);
  move = move_code;
  prior = move_prior;
  raw_minimax.store(static_cast<std::int16_t>(glance.raw()), kRelaxed);
  width.store(0, kRelaxed);
  whole.store(false, kRelaxed);
  widening.store(false, kRelaxed);
  drawn = is_draw;
}

void Node::adopt(Node& other) {
  results = other.results.load();
  visits = other.visits.load();
  children = other.children.exchange(kNoBlock);
  raw_minimax = other.raw_minimax.load();
  width = other.width.load();
  whole = other.whole.load();
}

void Node::set_minimax(Score score) {
  const auto raw = static_cast<std::int16_t>(score.raw());
  std::int16_t old = raw_minimax.load(std::memory_order_relaxed);
  while (old != raw && !Score::from_raw(old).is_proved()) {
    if (raw_minimax.compare_exchange_weak(old, raw, std::memory_order_relaxed)) return;
  }
}

const Node::Table Node::kExpected = [] {
  Table entries{};
  for (int i = 0; i < std::ssize(entries); ++i)
    entries[i] = static_cast<float>(Score::estimate(kLowest + i * kTableStep).expected());
  return entries;
}();

NodePool::NodePool(std::size_t bytes) : blocks_(std::max(bytes / sizeof(Block), kFewestBlocks)) {}

BlockIndex NodePool::allocate() {
  const std::lock_guard lock(mutex_);
  BlockIndex index = first_free_;
  if (index != kNoBlock) {
    const Block& old = blocks_[index];
    first_free_ = old.next_free;
    release(old.next.load(std::memory_order_relaxed));
    for (std::uint32_t i = 0; i < old.size; ++i)
      release(old.nodes[i].children.load(std::memory_order_relaxed));
  } else if (never_used_ < blocks_.size()) {
    index = never_used_++;
  } else {
    return kNoBlock;
  }
  blocks_[index].next.store(kNoBlock, std::memory_order_relaxed);
  blocks_[index].size = 0;
  return index;
}

void NodePool::append(Node& parent, BlockIndex block) const {
  std::atomic<BlockIndex>* link = &parent.children;
  while (const BlockIndex index = link->load(std::memory_order_relaxed)) link = &blocks_[index].next;
  link->store(block, std::memory_order_release);
  parent.width.fetch_add(static_cast<std::uint16_t>(blocks_[block].size), std::memory_order_relaxed);
}

void NodePool::cut(Node& node) {
  release(node.children.exchange(kNoBlock));
  node.width = 0;
  node.whole = false;
}

void NodePool::clear() {
  first_free_ = kNoBlock;
  never_used_ = 1;
}

void NodePool::release(BlockIndex index) {
  if (index == kNoBlock) return;
  blocks_[index].next_free = first_free_;
  first_free_ = index;
}

}  // namespace ringside
