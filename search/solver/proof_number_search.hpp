#pragma once

#include <algorithm>
#include <cmath>
#include <optional>

#include "search/core/budget.hpp"
#include "search/solver/proof_costs.hpp"
#include "search/solver/proof_path.hpp"

namespace ringside {

/// One thread's depth-first proof-number search. A position's number is the expected *cost* of proving it:
/// that of the cheapest move for the attacker, and the sum over all moves for the defender. The search stays
/// below a position until it is proved, or its cost reaches a limit at which another line looks cheaper.
///
/// There are no disproof numbers. An attack is hardly ever refuted outright, it just grows dear, and the
/// value network tells better which defence to try first. Costs only order the work, so a wrong one, as
/// after a repetition, never makes a false result.
///
/// Threads part where two moves are about as dear, since one thread would soon have tried both.
template <Searchable G>
class ProofNumberSearch {
 public:
  using Position = typename G::Position;
  using Move = typename G::Move;

  ProofNumberSearch(const ProofContext<G>& context, Budget& budget)
      : context_(context), tree_(context.tree), counter_(budget) {}

  /// Searches until the budget's phase ends or the attacker wins within `plies`, and then gives the length.
  /// The position must be past the set-ups, and have no winning move.
  std::optional<int> prove(const Position& position, Role role, int plies) {
    const ProofEstimate estimate =
        search(position, role, {context_.key(position, role), plies, costs::kHopeless});
    return estimate.plies != 0 ? std::optional(estimate.plies) : std::nullopt;
  }

 private:
  static constexpr int kSoonestWin = GameTree<G>::kSoonestWin;
  static constexpr unsigned kVisitsBetweenLooks = 32;

  struct Option {
    Move move;
    float cost;
    bool gave_way = false;
  };
  using Options = BoundedList<Option, G::kMaxMoves>;

  bool halted() const { return counter_.stopped() || path_.overtaken(); }

  ProofEstimate search(const Position& position, Role role, const Threshold& threshold) {
    const ProofEntry entry = context_.table.find(threshold.key);
    if (const auto known = ProofEstimate::known(entry, threshold)) return *known;
    if (path_.contains(threshold.key)) return {.cost = threshold.limit * costs::kPatience};
    if (context_.busy && ++visits_ % kVisitsBetweenLooks == 0) path_.look_for_answers(context_.table);
    if (counter_.tick() || halted()) return {.cost = entry.cost()};

    const std::uint64_t nodes_before = counter_.nodes();
    const BusyTable::Mark mark(context_.busy, threshold.key);
    path_.enter(threshold);
    ProofEstimate estimate =
        role == Role::attacker ? attack(position, threshold, entry.cost() == 0) : defend(position, threshold);
    if (const auto answer = path_.leave()) return *answer;

    const std::uint64_t nodes = counter_.nodes() - nodes_before;
    if (estimate.plies != 0) {
      context_.table.record_win(threshold.key, estimate.plies, estimate.move, nodes);
    } else if (estimate.cost == ProofEstimate::kNever) {
      context_.table.record_failure(threshold.key, threshold.plies, Breadth::all, nodes);
    } else {
      estimate.cost = std::min(estimate.cost, costs::kHopeless);
      context_.table.record_cost(threshold.key, estimate.cost, nodes);
    }
    return estimate;
  }

  ProofEstimate search_after(const Position& position, Move move, Role next, int plies, float limit) {
    const Position child = G::play(position, move);
    const std::uint64_t key = tree_.key(child);
    if (tree_.drawn(child, key)) return ProofEstimate::never();
    return search(child, next, {ProofTable::key(key, next), plies - 1, limit});
  }

  /// A move's cost never falls below its first guess, so only the moves that come up need be looked up.
  ProofEstimate attack(const Position& position, const Threshold& threshold, bool first_visit) {
    if (threshold.plies < kSoonestWin) return ProofEstimate::never();
    Candidates<G> moves;
    tree_.expand(position, moves);
    if (moves.empty()) return ProofEstimate::never();
    if (const auto finish = first_visit ? likely_finish(position, moves, threshold.plies) : std::nullopt)
      return *finish;

    Options heap;
    for (const auto& move : moves)
      heap.push_back({move.move, costs::untried_attack(move.surprise, move.forcing)});
    std::ranges::make_heap(heap, kDearer);
    while (heap[0].cost < threshold.limit && !halted()) {
      std::ranges::pop_heap(heap, kDearer);
      Option& best = heap.back();
      if (give_way(position, best, threshold.limit)) {
        std::ranges::push_heap(heap, kDearer);
        continue;
      }
      const float limit =
          heap.size() > 1 ? std::min(threshold.limit, heap[0].cost * costs::kPatience) : threshold.limit;
      const ProofEstimate after =
          search_after(position, best.move, Role::defender, threshold.plies, limit / costs::kPerAttack);
      if (after.plies != 0) return {.plies = after.plies + 1, .move = best.move.code};
      best = {best.move, std::max(halted() ? best.cost : limit, after.cost * costs::kPerAttack)};
      std::ranges::push_heap(heap, kDearer);
    }
    return {.cost = heap[0].cost};
  }

  /// Makes an attack that another thread has taken look dearer, once, and says whether it did. Its cost stays
  /// below the `limit`, so the position is never given up on that account.
  bool give_way(const Position& position, Option& attack, float limit) const {
    if (context_.busy == nullptr || attack.gave_way) return false;
    const std::uint64_t key = context_.key(G::play(position, attack.move), Role::defender);
    if (!context_.busy->contains(key)) return false;
    const float cost = std::max(attack.cost, context_.table.find(key).cost() * costs::kPerAttack);
    attack = {attack.move, std::min(cost * costs::kTakenAttack, std::nextafter(limit, 0.0F)), true};
    return true;
  }

  /// Most positions of a proof are won by a move that leaves no defence, which is quick to see.
  std::optional<ProofEstimate> likely_finish(const Position& position, Candidates<G>& moves, int plies) {
    const auto end = std::partition(moves.begin(), moves.end(), [](const Candidate<G>& move) {
      return move.forcing && move.surprise <= costs::kLikelyFinish;
    });
    std::sort(moves.begin(), end, [](const auto& a, const auto& b) { return likelier(a, b); });
    for (auto move = moves.begin(); move != end && !counter_.tick(); ++move) {
      const Position child = G::play(position, move->move);
      if (tree_.drawn(child, tree_.key(child)) || !tree_.doomed(child)) continue;
      const int length = 1 + GameTree<G>::doomed_plies(child);
      if (length <= plies) return ProofEstimate{.plies = length, .move = move->move.code};
    }
    return std::nullopt;
  }

  /// The dearest defence comes first: if it holds, the work on the others would be wasted.
  ProofEstimate defend(const Position& position, const Threshold& threshold) {
    Candidates<G> moves;
    tree_.expand(position, moves);
    int length = moves.empty() ? GameTree<G>::doomed_plies(position) : kSoonestWin + 1;
    if (length > threshold.plies) return ProofEstimate::never();

    Options open;
    float total = weigh_defences(position, moves, threshold, open, length);
    while (!open.empty() && total < threshold.limit && !halted()) {
      Option& next = next_defence(position, open);
      const ProofEstimate after = search_after(position, next.move, Role::attacker, threshold.plies,
                                               threshold.limit - total + next.cost);
      if (after.plies == 0)
        return {.cost = std::max(halted() ? total : threshold.limit, total - next.cost + after.cost)};
      length = std::max(length, after.plies + 1);
      next = open.back();
      open.pop_back();
      total = 0;
      for (const Option& option : open) total += option.cost;
    }
    return total == 0 ? ProofEstimate{.plies = length} : ProofEstimate{.cost = total};
  }

  /// Lists the defences that are still `open` and gives their total cost. The others add to the `length`.
  float weigh_defences(const Position& position, Candidates<G>& moves, const Threshold& threshold,
                       Options& open, int& length) {
    float total = 0;
    std::size_t untried = 0;
    for (const Candidate<G>& move : moves) {
      const Position child = G::play(position, move.move);
      const ProofEntry entry = context_.find(child, Role::attacker);
      if (tree_.drawn(child, tree_.key(child)) || entry.fails_within(threshold.plies - 1, Breadth::all))
        return ProofEstimate::kNever;
      if (entry.wins_within(threshold.plies - 1)) {
        length = std::max(length, static_cast<int>(entry.plies) + 1);
      } else if (entry.cost() != 0) {
        open.push_back({move.move, entry.cost()});
        total += entry.cost();
      } else {
        moves[untried++] = move;
        total += costs::kUntriedDefence;
      }
    }
    if (total >= threshold.limit) return total;

    // The value network is asked only until the limit is reached, which the likeliest moves do soonest.
    moves.resize(untried);
    std::ranges::sort(moves, [](const auto& a, const auto& b) { return likelier(a, b); });
    for (const Candidate<G>& move : moves) {
      if (total >= threshold.limit || counter_.tick()) break;
      const float more = costs::soundness(-tree_.evaluator().appraise(G::play(position, move.move)).score);
      open.push_back({move.move, costs::kUntriedDefence + more});
      total += more;
    }
    return total;
  }

  Option& next_defence(const Position& position, Options& open) const {
    return *std::ranges::max_element(open, {}, [&](const Option& option) {
      const bool taken = context_.busy && context_.busy->contains(
                                              context_.key(G::play(position, option.move), Role::attacker));
      return option.cost * (taken ? costs::kTakenDefence : 1);
    });
  }

  static constexpr auto kDearer = [](const Option& a, const Option& b) {
    return a.cost != b.cost ? a.cost > b.cost : a.move.code > b.move.code;
  };

  const ProofContext<G>& context_;
  const GameTree<G>& tree_;
  NodeCounter counter_;
  ProofPath path_;
  unsigned visits_ = 0;
};

}  // namespace ringside
