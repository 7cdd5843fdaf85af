#pragma once

#include <algorithm>
#include <limits>

#include "search/budget.hpp"
#include "search/proof/proof_costs.hpp"
#include "search/proof/proof_table.hpp"

namespace ringside {

/// One thread's depth-first proof-number search. A position's number is the expected *cost* of proving it:
/// that of its cheapest move for the attacker, and the sum over all moves for the defender. The search stays
/// below a position until it is proved, or its cost passes a limit at which another line looks cheaper.
///
/// There are no disproof numbers. An attack is hardly ever refuted outright, it just grows dear, and the
/// networks tell better which defence to try first. Costs only order the work, so a wrong one, as after a
/// repetition, never makes a false result.
template <Searchable G>
class ProofNumberSearch {
 public:
  using Position = typename G::Position;
  using Move = typename G::Move;

  ProofNumberSearch(const ProofContext<G>& context, Budget& budget)
      : context_(context), tree_(context.tree), meter_(budget) {}

  /// Searches until the budget's phase ends or the attacker wins within `plies`, and then gives the length.
  /// The position must be past the set-ups, and have no winning move.
  std::optional<int> prove(const Position& position, Role role, int plies) {
    const Outlook outlook = search(position, context_.key(position, role), role, plies, costs::kHopeless);
    return outlook.plies != 0 ? std::optional(outlook.plies) : std::nullopt;
  }

 private:
  static constexpr int kSoonestWin = GameTree<G>::kSoonestWin;
  static constexpr float kNever = std::numeric_limits<float>::infinity();

  /// A proof of so many plies, or else its expected cost, which is `kNever` if there can be none.
  struct Outlook {
    int plies = 0;
    float cost = 0;
    Move move{};
  };

  struct Option {
    Move move;
    float cost;
    float weight;  ///< by which the attacker multiplies the cost of the position after the move
  };
  using Options = BoundedList<Option, G::kMaxMoves>;

  Outlook search(const Position& position, std::uint64_t key, Role role, int plies, float limit) {
    const ProofEntry entry = context_.table.find(key);
    if (entry.wins_within(plies)) return {.plies = static_cast<int>(entry.plies)};
    if (entry.fails_within(plies, Breadth::all)) return {.cost = kNever};
    if (entry.cost() >= limit) return {.cost = entry.cost()};
    if (std::ranges::find(path_, key) != path_.end()) return {.cost = limit * costs::kRepetition};
    if (meter_.tick()) return {.cost = entry.cost()};

    const std::uint64_t nodes_before = meter_.nodes();
    const BusyTable::Mark mark(context_.busy, key);
    path_.push_back(key);
    const Outlook outlook = role == Role::attacker ? attack(position, plies, limit, entry.cost() == 0)
                                                   : defend(position, plies, limit);
    path_.pop_back();

    const std::uint64_t nodes = meter_.nodes() - nodes_before;
    if (outlook.plies != 0) {
      context_.table.record_win(key, outlook.plies, outlook.move.code, nodes);
    } else if (outlook.cost == kNever) {
      context_.table.record_failure(key, plies, Breadth::all, nodes);
    } else if (!meter_.stopped()) {
      context_.table.record_cost(key, outlook.cost, nodes);
    }
    return outlook;
  }

  Outlook search_after(const Position& position, Move move, Role next, int plies, float limit) {
    const Position child = G::play(position, move);
    const std::uint64_t key = tree_.key(child);
    if (tree_.drawn(child, key)) return {.cost = kNever};
    return search(child, ProofTable::key(key, next), next, plies - 1, limit);
  }

  Outlook attack(const Position& position, int plies, float limit, bool first_visit) {
    if (plies < kSoonestWin) return {.cost = kNever};
    (void)first_visit;
    Candidates<G> moves;
    tree_.expand(position, moves);
    Options options;
    for (const Candidate<G>& move : moves) {
      options.push_back({move.move, costs::untried_attack(move.surprise, move.forcing),
                         costs::attack_weight(move.surprise)});
    }
    if (options.empty()) return {.cost = kNever};

    constexpr auto kDearer = [](const Option& a, const Option& b) { return a.cost > b.cost; };
    std::ranges::make_heap(options, kDearer);
    while (options[0].cost < limit && !meter_.stopped()) {
      std::ranges::pop_heap(options, kDearer);
      Option& best = options.back();
      const float allowed = options.size() > 1 ? std::min(limit, options[0].cost * costs::kPatience) : limit;
      const Outlook after = search_after(position, best.move, Role::defender, plies, allowed / best.weight);
      if (after.plies != 0) return {.plies = after.plies + 1, .move = best.move};
      best.cost = std::max(allowed, after.cost * best.weight);
      std::ranges::push_heap(options, kDearer);
    }
    return {.cost = options[0].cost};
  }

  Outlook defend(const Position& position, int plies, float limit) {
    Candidates<G> moves;
    tree_.expand(position, moves);
    if (moves.empty()) {
      const int length = GameTree<G>::doomed_plies(position);
      return length <= plies ? Outlook{.plies = length} : Outlook{.cost = kNever};
    }
    if (plies <= kSoonestWin) return {.cost = kNever};

    Options options;
    int longest = 0;
    for (const Candidate<G>& move : moves) {
      const Position child = G::play(position, move.move);
      if (tree_.drawn(child, tree_.key(child))) return {.cost = kNever};
      const ProofEntry entry = context_.find(child, Role::attacker);
      if (entry.wins_within(plies - 1)) {
        longest = std::max<int>(longest, entry.plies);
      } else {
        const float cost = entry.cost() != 0 ? entry.cost()
                                             : costs::untried_defence(
                                                   move.surprise, tree_.evaluator().appraise(child).score);
        options.push_back({move.move, cost, 1});
      }
    }
    while (!options.empty()) {
      float total = 0;
      for (const Option& option : options) total += option.cost;
      if (total >= limit || meter_.stopped()) return {.cost = total};
      Option& hardest = *std::ranges::max_element(options, {}, &Option::cost);
      const float allowed = limit - total + hardest.cost;
      const Outlook after = search_after(position, hardest.move, Role::attacker, plies, allowed);
      if (after.plies == 0) return {.cost = std::max(limit, total - hardest.cost + after.cost)};
      longest = std::max(longest, after.plies);
      hardest = options.back();
      options.pop_back();
    }
    return {.plies = longest + 1};
  }

  const ProofContext<G>& context_;
  const GameTree<G>& tree_;
  Meter meter_;
  BoundedList<std::uint64_t, kMaxDepth + 1> path_;
};

}  // namespace ringside
