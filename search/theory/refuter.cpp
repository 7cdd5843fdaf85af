#include "search/theory/refuter.hpp"

#include <bit>
#include <map>

namespace ringside::theory {
namespace {

constexpr int kRefuterClimbs = 8;
constexpr std::size_t kFewestContenders = 8;
constexpr std::size_t kMostContenders = 96;
constexpr std::size_t kNodesPerContender = 2000;
constexpr std::uint32_t kChoosingShare = 5;  // the rest is for the solver

}  // namespace

void keep_best(std::vector<Rated>& replies, std::size_t count) {
  std::ranges::sort(replies, better);
  replies.resize(std::min(replies.size(), count));
}

std::vector<Rated> likely_replies(Move south, const std::vector<Move>& hints, std::size_t count,
                                  const Network* network, Random& random,
                                  const std::function<bool(Move)>& wanted) {
  const ReplyClimber climber(after_setup(south, {}), network);
  std::vector<Rated> replies;
  const auto add = [&](Rated reply) {
    if (is_symmetric(south)) reply.setup = canonical(reply.setup);
    if (!reply.score.is_loss() && replies.size() < count &&
        std::ranges::count(replies, reply.setup, &Rated::setup) == 0 && wanted(reply.setup))
      replies.push_back(reply);
  };
  Budget budget({});
  std::vector<Rated> others = climber.peaks(std::max<int>(kRefuterClimbs, count), random, budget);
  for (const Move hint : hints) {
    if (replies.size() <= count / 2) add(climber.glance(hint));
    others.push_back(climber.glance(hint));
  }
  std::ranges::sort(others, better);
  for (const Rated& reply : others) add(reply);
  return replies;
}

std::vector<Move> refutation_hints(const Census& census, Move south) {
  // A reply that needed a long proof was tested against a better set-up.
  std::map<std::uint32_t, int> votes;
  for (const Move similar : neighbours(south)) {
    if (const CensusEntry entry = census.at(similar); entry.refuted()) votes[entry.reply.code] += entry.plies;
  }
  std::vector<Move> replies;
  replies.reserve(votes.size() + 1);
  for (const auto& [code, count] : votes) replies.push_back({code});
  std::ranges::stable_sort(replies, std::greater{}, [&](Move reply) { return votes[reply.code]; });
  replies.insert(replies.begin(), built_in_table(2).facts(south).screened_reply);
  return replies;
}

CensusEntry try_to_refute(Move south, const std::vector<Move>& hints, std::uint32_t nodes,
                          SetupEvaluator& evaluator, Random& random) {
  const auto beaten_by = [&](const Rated& reply) {
    return CensusEntry{reply.setup, static_cast<std::uint8_t>(reply.score.plies()), nodes};
  };
  const std::size_t count = std::clamp(nodes / kNodesPerContender, kFewestContenders, kMostContenders);
  std::vector<Rated> replies =
      likely_replies(south, hints, count, evaluator.network(), random, [](Move) { return true; });
  const std::size_t rounds = (std::bit_width(count - 1) + 1) / 2;
  for (; replies.size() > 1; keep_best(replies, (replies.size() + 3) / 4)) {
    for (Rated& reply : replies) {
      const std::uint64_t share = nodes / kChoosingShare / rounds / replies.size();
      reply.score = -evaluator.opinion(after_setups(south, reply.setup), share + 1).score;
      if (reply.score.is_win()) return beaten_by(reply);
    }
  }
  if (!replies.empty()) {
    const Move best = replies.front().setup;
    const Solution solution =
        evaluator.solve(after_setups(south, best), {.limits = {.nodes = nodes - nodes / kChoosingShare}});
    if (solution.verdict == Verdict::loss) return beaten_by({best, -*solution.score()});
  }
  return {.nodes = nodes};
}

}  // namespace ringside::theory
