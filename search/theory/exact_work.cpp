// The work of a study whose results hold whatever the network, which only says where to look first.

#include "search/theory/reply_climber.hpp"
#include "search/theory/stages.hpp"

namespace ringside::theory {
namespace {

constexpr int kClimbsForSurvivor = 4;
constexpr int kAlwaysSolved = 5;
constexpr int kHeldPlies = 4;

/// Says whether one of the replies survives, and otherwise notes how long they last.
bool try_replies(SetupFacts& facts, const std::vector<Rated>& replies, const SetupEvaluator& evaluator) {
  for (const Rated& reply : replies) {
    const auto win = evaluator.five_ply_win(after_setups(facts.setup, reply.setup));
    if (!win) {
      facts.survivor = reply.setup;
      facts.forced_win = 0;
      return true;
    }
    facts.forced_win = std::max<int>(facts.forced_win, win->score.plies());
  }
  return false;
}

PairFacts solve_pair(Move south, Move reply, std::uint64_t nodes, SetupEvaluator& evaluator) {
  const Position start = after_setups(south, reply);
  if (const auto proved = evaluator.solve_exactly(start, kAlwaysSolved))
    return {reply, proved->score, static_cast<std::uint8_t>(proved->score.plies() - 1), proved->move};
  const Solution solution = evaluator.solve(start, {.limits = {.nodes = nodes}});
  return {reply, solution.score().value_or(Score::draw()),
          static_cast<std::uint8_t>(std::max(solution.no_result_within, kAlwaysSolved)),
          solution.verdict == Verdict::win ? Gyges::parse_move(start, solution.pv.front()) : kNoMove};
}

}  // namespace

void find_survivor(SetupFacts& facts, int rows, SetupEvaluator& evaluator, Random& random) {
  const ReplyClimber climber(after_setup(facts.setup, {static_cast<std::uint8_t>(rows)}),
                             evaluator.network());
  Budget budget({});
  if (try_replies(facts, climber.peaks(kClimbsForSurvivor, random, budget), evaluator)) return;

  std::vector<Rated> all;
  for (const Move reply : distinct_replies(facts.setup, rows)) all.push_back(climber.glance(reply));
  std::ranges::sort(all, better);
  try_replies(facts, all, evaluator);
}

void solve_pairs(SetupFacts& facts, std::uint64_t nodes, SetupEvaluator& evaluator) {
  facts.pairs.clear();
  for (const Move reply : distinct_replies(facts.setup, 1))
    facts.pairs.push_back(solve_pair(facts.setup, reply, nodes, evaluator));
}

void check_every_reply(SetupFacts& facts, int rows, SetupEvaluator& evaluator) {
  for (const Move reply : distinct_replies(facts.setup, rows)) {
    const Position start = after_setups(facts.setup, reply);
    if (evaluator.holds_four_plies(start)) continue;
    facts.screened_reply = reply;
    facts.estimate = evaluator.solve_exactly(start, kHeldPlies)->score;
    return;
  }
  facts.holds_plies = kHeldPlies;
}

}  // namespace ringside::theory
