// The work of a study whose results hold whatever the network, which only says where to look first.

#include "search/openings/reply_climber.hpp"
#include "search/openings/stages.hpp"

namespace ringside::openings {
namespace {

constexpr int kClimbsForSurvivor = 4;
constexpr int kAlwaysSolved = 5;
constexpr int kHeldPlies = 4;

/// Says whether one of the replies survives, and otherwise notes how long they last.
bool try_replies(SetupFacts& facts, const std::vector<Rated>& replies, const Examiner& examiner) {
  for (const Rated& reply : replies) {
    const auto win = examiner.five_ply_win(after_setups(facts.setup, reply.setup));
    if (!win) {
      facts.survivor = reply.setup;
      facts.forced_win = 0;
      return true;
    }
    facts.forced_win = std::max<int>(facts.forced_win, win->score.plies());
  }
  return false;
}

PairFacts solve_pair(Move south, Move reply, std::uint64_t nodes, Examiner& examiner) {
  const Position start = after_setups(south, reply);
  if (const auto proved = examiner.solve_exactly(start, kAlwaysSolved))
    return {reply, proved->score, static_cast<std::uint8_t>(proved->score.plies() - 1), proved->move};
  const Solution solution = examiner.solve(start, {.limits = {.nodes = nodes}});
  return {reply, proved_score(solution).value_or(Score::draw()),
          static_cast<std::uint8_t>(std::max(solution.no_result_within, kAlwaysSolved)),
          solution.verdict == Verdict::win ? Gyges::parse_move(start, solution.pv.front()) : kNoMove};
}

}  // namespace

void find_survivor(SetupFacts& facts, int rows, Examiner& examiner, Random& random) {
  const ReplyClimber climber(after_setup(facts.setup, {static_cast<std::uint8_t>(rows)}), examiner.network());
  Budget budget({});
  if (try_replies(facts, climber.peaks(kClimbsForSurvivor, random, budget), examiner)) return;

  std::vector<Rated> all;
  for (const Move reply : distinct_replies(facts.setup, rows)) all.push_back(climber.glance(reply));
  std::ranges::sort(all, better);
  try_replies(facts, all, examiner);
}

void solve_pairs(SetupFacts& facts, std::uint64_t nodes, Examiner& examiner) {
  facts.pairs.clear();
  for (const Move reply : distinct_replies(facts.setup, 1))
    facts.pairs.push_back(solve_pair(facts.setup, reply, nodes, examiner));
}

void check_every_reply(SetupFacts& facts, int rows, Examiner& examiner) {
  for (const Move reply : distinct_replies(facts.setup, rows)) {
    const Position start = after_setups(facts.setup, reply);
    if (examiner.holds_four_plies(start)) continue;
    facts.screened_reply = reply;
    facts.estimate = examiner.solve_exactly(start, kHeldPlies)->score;
    return;
  }
  facts.holds_plies = kHeldPlies;
}

}  // namespace ringside::openings
