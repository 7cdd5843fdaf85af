// These use plain threads, so that the thread sanitizer can check them: it cannot see inside TBB.

#include <thread>

#include "search/core/transposition_table.hpp"
#include "search/mcts/simulator.hpp"
#include "search/rushi/traits.hpp"
#include "tests/support/catch.hpp"

namespace ringside::test {
namespace {

struct Entry {
  std::uint64_t bits;

  int worth() const { return static_cast<int>(bits & 0xFF); }
};

void on_threads(int count, const std::function<void(int)>& work) {
  std::vector<std::jthread> threads;
  threads.reserve(count);
  for (int thread = 0; thread < count; ++thread) threads.emplace_back(work, thread);
}

TEST_CASE("threads that share a table never read one key's entry for another") {
  TranspositionTable<Entry> table(0);
  std::atomic<int> found = 0, wrong = 0;
  on_threads(4, [&](int thread) {
    Random random(thread);
    for (int round = 0; round < 200'000; ++round) {
      const std::uint64_t key = scramble(1 + random.below(20'000));
      const auto entry = table.find(key);
      if (entry) ++(entry->bits == scramble(key) ? found : wrong);
      table.store(key, {scramble(key)});
    }
  });
  CHECK(found > 0);
  CHECK(wrong == 0);
}

TEST_CASE("a table keeps its entries as it grows, and forgets them when cleared") {
  constexpr std::uint64_t kEntries = 300;
  TranspositionTable<Entry> table(4 * kMib);
  const auto kept = [&] {
    std::uint64_t count = 0;
    for (std::uint64_t i = 1; i <= kEntries; ++i)
      count += table.find(scramble(i)).value_or(Entry{}).bits == i;
    return count;
  };
  for (std::uint64_t i = 1; i <= kEntries; ++i) table.store(scramble(i), {i});
  Budget budget({});
  table.reserve(50'000, budget);
  CHECK(kept() == kEntries);

  SECTION("a budget that has run out is not kept waiting") {
    Budget spent({.cancelled = [] { return true; }});
    table.reserve(1'000'000, spent);
    CHECK(kept() < kEntries / 2);
  }
  table.clear();
  CHECK(kept() == 0);
}

TEST_CASE("threads that share a small cache of moves never read a list that is being overwritten") {
  using rushi::Rushi;
  constexpr int kThreads = 4;
  const GameTree<Rushi> tree(History<Rushi>(Rushi::start({})), nullptr);
  std::vector<rushi::Position> positions{tree.root()};
  std::vector<Candidates<Rushi>> lists(40);
  Random game(1);
  for (Candidates<Rushi>& list : lists) {
    tree.expand(positions.back(), list);
    positions.push_back(Rushi::play(positions.back(), list[game.below(list.size())].move));
  }

  MoveCache<Rushi> cache(4096, kThreads);
  std::atomic<int> wrong = 0;
  on_threads(kThreads, [&](int thread) {
    const auto same = [](const auto& a, const auto& b) {
      return a.move == b.move && a.surprise == b.surprise;
    };
    Random random(thread);
    for (int round = 0; round < 10'000; ++round) {
      const std::size_t index = random.below(lists.size());
      Candidates<Rushi> moves;
      cache.expand(thread, tree, positions[index], moves);
      if (!std::ranges::equal(moves, lists[index], same)) ++wrong;
    }
  });
  CHECK(wrong == 0);
}

TEST_CASE("threads that share a tree lose no visit") {
  using rushi::Rushi;
  constexpr int kThreads = 4;
  constexpr std::uint32_t kEach = 1500;
  const GameTree<Rushi> tree(History<Rushi>(Rushi::start({})), nullptr);
  NodePool pool(4 * kMib);
  Node root{};
  const BlockIndex block = pool.allocate();
  const std::vector<rushi::Move> moves = Rushi::legal_moves(tree.root());
  for (Node& child : pool[block].nodes)
    child.start(moves[pool[block].size++].code, 0.125F, Score::draw(), false);
  pool.append(root, block);

  MoveCache<Rushi> cache(kMib, kThreads);
  on_threads(kThreads, [&](int thread) {
    const Tuning tuning = GameTraits<Rushi>::tuning();
    Simulator<Rushi> simulator(tree, pool, tuning, cache, thread);
    for (std::uint32_t i = 0; i < kEach; ++i) simulator.simulate(root);
  });
  std::uint32_t visits = 0;
  pool.for_each_child(root, [&](const Node& child) { visits += child.visit_count(); });
  CHECK(root.visit_count() == kThreads * kEach);
  CHECK(visits == kThreads * kEach);
}

}  // namespace
}  // namespace ringside::test
