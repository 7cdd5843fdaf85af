#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <utility>

#include "search/core/budget.hpp"
#include "search/core/search_path.hpp"
#include "search/solver/proof_context.hpp"
#include "search/solver/proof_costs.hpp"
#include "search/solver/proof_estimate.hpp"
#include "search/solver/proof_history.hpp"

namespace ringside {

/// One thread's depth-first proof-number search. A position's number is the expected *cost* of proving it:
/// that of the cheapest move for the attacker, and the sum over all moves for the defender. The search stays
/// below a position until it is proved, or its cost reaches a limit at which another line looks cheaper.
///
/// There are no disproof numbers. An attack is hardly ever refuted outright, it just grows dear, and the
/// value network tells better which defence to try first. Costs only order the work, so a wrong one, as
/// after a repetition, never makes a false result.
///
/// Most of a proof answers easy defences, in vain if a hard one holds. So each attack is first *outlined*:
/// searched without the defences that look easy. Only if that succeeds are those answered too.
///
/// Threads follow the same attacks and share out the defences, all of which a proof must answer.
template <Searchable G>
class ProofNumberSearch {
 public:
  using Position = typename G::Position;
  using Move = typename G::Move;

  ProofNumberSearch(const ProofContext<G>& context, Budget& budget, ProofHistory<G>& history, int thread)
      : context_(context), tree_(context.tree), history_(history), counter_(budget), thread_(thread) {}

  /// Searches until the budget's phase ends or the attacker wins within `plies`, and then gives the length.
  /// The position must be past the set-ups, and have no winning move.
  std::optional<int> prove(const Position& position, Role role, int plies) {
    const ProofEstimate estimate =
        search({position, role, {}}, {context_.key(position, role), plies, costs::kHopeless, Aim::proof});
    return estimate.plies != 0 ? std::optional(estimate.plies) : std::nullopt;
  }

 private:
  static constexpr ProofTuning kTuning = GameTraits<G>::kProofTuning;
  static constexpr int kSoonestWin = GameTree<G>::kSoonestWin;
  static constexpr int kFinishPlies = 3;  // an attack, any defence and the winning move
  static constexpr unsigned kVisitsBetweenLooks = 4;

  struct Node {
    Position position;
    Role role;
    typename ProofHistory<G>::Exchange last;
  };

  struct Attack {
    Move move;
    float cost;
    Surprise surprise;
    bool played;
  };
  using Attacks = BoundedList<Attack, G::kMaxMoves + 1>;

  struct Defence {
    Move move;
    float cost;
    std::uint64_t key;
    bool easy;  ///< an outline needs no more work on it
  };
  using Defences = BoundedList<Defence, G::kMaxMoves>;

  bool halted() const { return counter_.stopped() || path_.overtaken(); }

  Appraisal appraise(const Position& position) {
    counter_.tick();
    return tree_.evaluator().appraise(position);
  }

  ProofEstimate search(const Node& node, const Threshold& threshold) {
    const ProofEntry entry = context_.table.find(threshold.key);
    if (const auto known = ProofEstimate::known(entry, threshold)) return *known;
    if (path_.contains(threshold.key)) return {.cost = threshold.limit * costs::kPatience};
    if (context_.busy && ++visits_ % kVisitsBetweenLooks == 0) {
      path_.look_for_answers([&](const Threshold& asked) {
        return ProofEstimate::known(context_.table.find(asked.key), asked);
      });
    }
    const std::uint64_t nodes_before = counter_.nodes();
    if (counter_.tick() || halted()) return {.cost = entry.cost()};

    const BusyTable::Mark mark(context_.busy, threshold.key);
    path_.enter(threshold);
    ProofEstimate estimate =
        node.role == Role::attacker ? attack(node, threshold, entry) : defend(node, threshold, entry);
    if (const auto answer = path_.leave()) return *answer;

    const std::uint64_t nodes = counter_.nodes() - nodes_before;
    if (estimate.plies != 0) {
      context_.table.record_win(threshold.key, estimate.plies, estimate.move, nodes);
      if (node.role == Role::attacker)
        history_.record_win(node.last, Move{estimate.move}, estimate.plies <= kFinishPlies);
    } else if (estimate.outlined) {
      context_.table.record_outline(threshold.key, estimate.cost, estimate.move, nodes);
    } else if (estimate.cost == ProofEstimate::kNever) {
      context_.table.record_failure(threshold.key, threshold.plies, Breadth::all, nodes);
    } else {
      estimate.cost = std::min(estimate.cost, costs::kHopeless);
      context_.table.record_cost(threshold.key, estimate.cost, nodes);
    }
    return estimate;
  }

  /// `plies` counts the move too.
  ProofEstimate search_after(const Node& node, Move move, int plies, float limit, Aim aim) {
    const Node child{G::play(node.position, move),
                     other(node.role),
                     {node.role == Role::attacker ? move : node.last.attack, move}};
    const std::uint64_t key = tree_.key(child.position);
    if (tree_.drawn(child.position, key)) return ProofEstimate::never();
    return search(child, {ProofTable::key(key, child.role), plies - 1, limit, aim});
  }

  ProofEstimate attack(const Node& node, const Threshold& threshold, ProofEntry entry) {
    if (threshold.plies < kSoonestWin) return ProofEstimate::never();
    const auto shortcut =
        entry.searched() ? complete_outline(node, threshold, entry) : known_finish(node, threshold.plies);
    if (shortcut) return *shortcut;

    Candidates<G> moves;
    context_.moves.expand(thread_, tree_, node.position, moves);
    const Move reply = history_.reply(node.last);
    for (Candidate<G>& move : moves)
      move.surprise -= history_.bonus(move.move) + (move.move == reply ? costs::kReplyBonus : 0);
    if (!entry.searched()) {
      if (const auto win = likely_finish(node.position, moves, threshold.plies)) return *win;
    }
    const Score value = appraise(node.position).score;

    // One entry, which never comes up, stands for all the moves that are too dear.
    Attacks heap;
    float too_dear = ProofEstimate::kNever;
    for (const Candidate<G>& move : moves) {
      const float cost = costs::kUnplayedAttack(value, move.surprise, move.forcing);
      if (cost < threshold.limit) {
        heap.push_back({move.move, cost, move.surprise, false});
      } else {
        too_dear = std::min(too_dear, cost);
      }
    }
    heap.push_back({.cost = too_dear});
    return search_attacks(node, threshold, heap);
  }

  /// A move's cost never falls below its first guess, so only the moves that come up need be played.
  ProofEstimate search_attacks(const Node& node, const Threshold& threshold, Attacks& heap) {
    for (std::ranges::make_heap(heap, kDearer); heap[0].cost < threshold.limit && !halted();
         std::ranges::push_heap(heap, kDearer)) {
      std::ranges::pop_heap(heap, kDearer);
      Attack& best = heap.back();
      if (!std::exchange(best.played, true)) {
        best.cost = std::max(best.cost, played_cost(node.position, best, threshold.plies));
        continue;
      }

      const float limit = std::min(threshold.limit, heap[0].cost * costs::kPatience);
      ProofEstimate after =
          search_after(node, best.move, threshold.plies, limit / kTuning.per_attack, Aim::outline);
      if (after.outlined) {
        if (threshold.aim == Aim::outline) return {.cost = limit, .move = best.move.code, .outlined = true};
        after = search_after(node, best.move, threshold.plies, limit / kTuning.per_attack, Aim::proof);
      }
      if (after.plies != 0) return {.plies = after.plies + 1, .move = best.move.code};
      history_.record_setback(best.move);
      best.cost = std::max(halted() ? best.cost : limit, after.cost * kTuning.per_attack);
    }
    return {.cost = heap[0].cost};
  }

  float played_cost(const Position& position, const Attack& attack, int plies) {
    const Position child = G::play(position, attack.move);
    if (tree_.drawn(child, tree_.key(child))) return ProofEstimate::kNever;
    const ProofEntry entry = context_.find(child, Role::defender);
    if (entry.outlined || entry.wins_within(plies - 1)) return 0;
    if (entry.searched()) return entry.cost() * kTuning.per_attack;
    const Appraisal appraisal = appraise(child);
    return costs::kPlayedAttack(-appraisal.score, attack.surprise, appraisal.threatened);
  }

  std::optional<ProofEstimate> complete_outline(const Node& node, const Threshold& threshold,
                                                ProofEntry entry) {
    if (!entry.outlined || entry.plies != 0) return std::nullopt;
    const float limit = std::min(threshold.limit, entry.cost() * costs::kOutlinePatience);
    const ProofEstimate after =
        search_after(node, Move{entry.move_code()}, threshold.plies, limit, Aim::proof);
    if (after.plies == 0) return std::nullopt;
    return ProofEstimate{.plies = after.plies + 1, .move = entry.move_code()};
  }

  /// Most positions of a proof are won by a move that leaves no defence, and half of those by the same move
  /// as a sibling, which saves listing the moves.
  std::optional<ProofEstimate> known_finish(const Node& node, int plies) {
    for (const Move move : history_.finishers(node.last)) {
      if (!G::is_legal(node.position, move)) continue;
      const Position child = G::play(node.position, move);
      if (G::ending(child) || G::winning_move(child)) continue;
      if (const auto win = finish(child, move, plies)) return win;
    }
    return std::nullopt;
  }

  std::optional<ProofEstimate> likely_finish(const Position& position, Candidates<G>& moves, int plies) {
    const auto end = std::partition(moves.begin(), moves.end(), [](const Candidate<G>& move) {
      return move.forcing && move.surprise <= costs::kLikelyFinish;
    });
    std::sort(moves.begin(), end, [](const auto& a, const auto& b) { return likelier(a, b); });
    for (auto move = moves.begin(); move != end; ++move) {
      if (const auto win = finish(G::play(position, move->move), move->move, plies)) return win;
    }
    return std::nullopt;
  }

  /// The win, if the safe move that led to `child` has left no defence.
  std::optional<ProofEstimate> finish(const Position& child, Move move, int plies) {
    if (counter_.tick() || tree_.drawn(child, tree_.key(child)) || !tree_.doomed(child)) return std::nullopt;
    const int length = 1 + GameTree<G>::doomed_plies(child);
    if (length > plies) return std::nullopt;
    return ProofEstimate{.plies = length, .move = move.code};
  }

  /// The dearest defence comes first: if it holds, the work on the others would be wasted.
  ProofEstimate defend(const Node& node, const Threshold& threshold, ProofEntry entry) {
    Candidates<G> moves;
    context_.moves.safe_moves(thread_, tree_, node.position, moves);
    int length = moves.empty() ? GameTree<G>::doomed_plies(node.position) : kSoonestWin + 1;
    if (length > threshold.plies) return ProofEstimate::never();
    const float least = static_cast<float>(moves.size()) * costs::kUntriedDefence;
    if (!entry.searched() && least >= threshold.limit) return {.cost = least};

    Defences open;
    float total = weigh_defences(node.position, moves, threshold, open, length);
    if (total >= threshold.limit || halted()) return {.cost = total};

    float put_off = 0;
    if (threshold.aim == Aim::outline) {
      for (const Defence& defence : open) put_off += defence.easy ? defence.cost : 0;
      open.resize(std::remove_if(open.begin(), open.end(), std::mem_fn(&Defence::easy)) - open.begin());
    }
    while (!open.empty()) {
      Defence& next = next_defence(open);
      const ProofEstimate after =
          search_after(node, next.move, threshold.plies, threshold.limit - total + next.cost, threshold.aim);
      if (after.plies == 0 && !after.outlined)
        return {.cost = std::max(halted() ? total : threshold.limit, total - next.cost + after.cost)};
      if (after.outlined) put_off += costs::kUntriedDefence;
      length = std::max(length, after.plies + 1);
      next = open.back();
      open.pop_back();
      total = put_off;
      for (const Defence& defence : open) total += defence.cost;
    }
    return put_off == 0 ? ProofEstimate{.plies = length} : ProofEstimate{.cost = total, .outlined = true};
  }

  /// Lists the defences that are still `open` and gives their total cost. The others add to the `length`.
  /// The list is whole unless the total reaches the limit.
  float weigh_defences(const Position& position, const Candidates<G>& moves, const Threshold& threshold,
                       Defences& open, int& length) {
    Defences all;
    for (const Candidate<G>& move : moves) {
      const Position child = G::play(position, move.move);
      const std::uint64_t key = tree_.key(child);
      if (tree_.drawn(child, key)) return ProofEstimate::kNever;
      all.push_back({move.move, 0, ProofTable::key(key, Role::attacker), false});
      context_.table.prefetch(all.back().key);
    }

    float total = 0;
    BoundedList<int, G::kMaxMoves> untried;  // the strength and the index in one number, which sorts fastest
    for (Defence& defence : all) {
      const ProofEntry entry = context_.table.find(defence.key);
      if (entry.fails_within(threshold.plies - 1, Breadth::all)) return ProofEstimate::kNever;
      if (entry.wins_within(threshold.plies - 1)) {
        length = std::max(length, static_cast<int>(entry.plies) + 1);
      } else if (entry.cost() != 0) {
        defence.cost = entry.outlined ? costs::kUntriedDefence : entry.cost();
        defence.easy = entry.outlined || (!entry.searched() && defence.cost <= kTuning.easy_defence);
        open.push_back(defence);
        total += defence.cost;
      } else {
        untried.push_back(history_.strength(defence.move) << 16 | static_cast<int>(&defence - all.begin()));
        total += costs::kUntriedDefence;
      }
    }
    if (total >= threshold.limit) return total;

    // The value network is asked only until the limit is reached, which the strongest moves do soonest.
    for (std::ranges::make_heap(untried); !untried.empty() && total < threshold.limit; untried.pop_back()) {
      std::ranges::pop_heap(untried);
      const Defence& defence = all[untried.back() & UINT16_MAX];
      const Score value = appraise(G::play(position, defence.move)).score;
      const float cost = costs::kUntriedDefence + costs::kSoundDefence(value);
      history_.record_defence(defence.move, value);
      context_.table.record_cost(defence.key, cost, 0);
      open.push_back({defence.move, cost, defence.key, cost <= kTuning.easy_defence});
      total += cost - costs::kUntriedDefence;
    }
    return total;
  }

  Defence& next_defence(Defences& open) const {
    return *std::ranges::max_element(open, {}, [&](const Defence& defence) {
      const bool taken = context_.busy && context_.busy->contains(defence.key);
      return defence.cost * (taken ? costs::kTakenDefence : 1);
    });
  }

  static constexpr auto kDearer = [](const auto& a, const auto& b) {
    return a.cost != b.cost ? a.cost > b.cost : a.move.code > b.move.code;
  };

  const ProofContext<G>& context_;
  const GameTree<G>& tree_;
  ProofHistory<G>& history_;
  NodeCounter counter_;
  int thread_;
  SearchPath<Threshold, ProofEstimate, kMaxDepth + 1> path_;
  unsigned visits_ = 0;
};

}  // namespace ringside
