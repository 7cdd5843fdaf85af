// The work of a study that depends on the network: searches and games.

#include <bit>

#include "search/theory/reply_climber.hpp"
#include "search/theory/stages.hpp"

namespace ringside::theory {
namespace {

constexpr int kMostScreeningRounds = 6;
constexpr int kClimbsPerRound = 6;
constexpr std::size_t kSearchedPerRound = 2;
constexpr std::uint64_t kScreeningNodes = 150;
constexpr int kAverageSample = 24;
constexpr int kMostSampleDraws = 1000;

constexpr std::uint32_t kBudgetPerPairGame = 24;
constexpr std::uint64_t kMovesWorthAnEstimate = 6;  // an estimate has the nodes of so many moves

constexpr int kClimbsForContenders = 96;
constexpr std::size_t kRepliesSearched = 24;
constexpr std::size_t kContenders = 8;

void play_games(Results& tally, Move south, Move reply, std::uint32_t games, const Effort& effort,
                SetupEvaluator& evaluator, Random& random) {
  for (std::uint32_t game = 0; game < games; ++game)
    tally.add(evaluator.play_game(after_setups(south, reply), effort.move_nodes, random), Side::first);
}

/// The network's mean over a sample of the replies that survive three plies.
Score sampled_average(Move south, const SetupEvaluator& evaluator, Random& random) {
  const Evaluator<Gyges> network(evaluator.network());
  double sum = 0;
  int count = 0;
  for (int draw = 0; count < kAverageSample && draw < kMostSampleDraws; ++draw) {
    const Position start = after_setups(south, random_setup(2, random));
    const auto proved = solve_three_plies(start);
    if (proved && proved->score.is_win()) continue;
    sum += proved ? 0 : network.appraise(start).score.expected();
    ++count;
  }
  return Score::from_expected(count == 0 ? 1 : sum / count);
}

/// South's score. So short a search is noisy, so it counts no more than the glance.
Score screened(Move south, const Rated& reply, SetupEvaluator& evaluator) {
  const Score searched = evaluator.opinion(after_setups(south, reply.setup), kScreeningNodes).score;
  return searched.is_proved() ? searched : Score::estimate((searched.raw() - reply.score.raw()) / 2);
}

/// Promising two-row replies, each with a search.
std::vector<PairFacts> searched_replies(const SetupFacts& facts, const Effort& effort,
                                        SetupEvaluator& evaluator, Random& random) {
  std::vector<Move> replies;
  const auto add = [&](Move reply) {
    if (reply == kNoMove || replies.size() == kRepliesSearched) return;
    if (is_symmetric(facts.setup)) reply = canonical(reply);
    if (std::ranges::count(replies, reply) == 0) replies.push_back(reply);
  };
  add(facts.best_reply);
  add(facts.screened_reply);
  Budget budget({});
  const ReplyClimber climber(after_setup(facts.setup, {}), evaluator.network());
  for (const Rated& peak : climber.peaks(kClimbsForContenders, random, budget)) add(peak.setup);

  std::vector<PairFacts> pairs;
  for (const Move reply : replies) {
    const Position start = after_setups(facts.setup, reply);
    const auto win = evaluator.five_ply_win(start);
    const Score score =
        win ? win->score : evaluator.opinion(start, kMovesWorthAnEstimate * effort.move_nodes).score;
    pairs.push_back(
        {.reply = reply, .estimate = score, .games = reply == facts.best_reply ? facts.games : Results{}});
  }
  return pairs;
}

void keep_best_for_north(std::vector<PairFacts>& pairs, std::size_t count) {
  std::ranges::stable_sort(
      pairs, {}, [](const PairFacts& pair) { return std::pair(pair.expected(), pair.best_known()); });
  pairs.resize(std::min(pairs.size(), count));
}

}  // namespace

void screen(SetupFacts& facts, Score bar, SetupEvaluator& evaluator, Random& random) {
  const ReplyClimber climber(after_setup(facts.setup, {}), evaluator.network());
  Budget budget({});
  std::vector<Move> searched;
  Score lowest = Score::infinite();
  for (int round = 0; round == 0 || (round < kMostScreeningRounds && lowest > bar); ++round) {
    std::vector<Rated> peaks = climber.peaks(kClimbsPerRound, random, budget);
    std::erase_if(peaks, [&](const Rated& peak) { return std::ranges::count(searched, peak.setup) > 0; });
    peaks.resize(std::min(peaks.size(), kSearchedPerRound));
    for (const Rated& peak : peaks) {
      searched.push_back(peak.setup);
      const Score score = screened(facts.setup, peak, evaluator);
      if (score < lowest) facts.screened_reply = peak.setup;
      lowest = std::min(lowest, score);
    }
  }
  // One winning reply proves a loss, but a few losing ones prove no win.
  facts.estimate = lowest.is_loss() ? lowest : Score::estimate(lowest.raw());
  facts.average = sampled_average(facts.setup, evaluator, random);
}

void estimate_pairs(SetupFacts& facts, const Effort& effort, SetupEvaluator& evaluator, Random& random) {
  double sum = 0;
  int survivors = 0;
  for (PairFacts& pair : facts.pairs) {
    if (!pair.proof.is_proved()) {
      const Position start = after_setups(facts.setup, pair.reply);
      pair.estimate = evaluator.opinion(start, kMovesWorthAnEstimate * effort.move_nodes).score;
    }
    const Score known = pair.best_known();
    const std::uint32_t games = known.is_proved() ? 0 : std::max(effort.games / kBudgetPerPairGame, 1U);
    play_games(pair.games, facts.setup, pair.reply, games, effort, evaluator, random);
    if (known >= Score::win_in(3)) continue;
    const int images = is_symmetric(facts.setup) && !is_symmetric(pair.reply) ? 2 : 1;
    sum += images * known.expected();
    survivors += images;
  }
  const PairFacts& best = *std::ranges::min_element(facts.pairs, {}, &PairFacts::best_known);
  facts.screened_reply = best.reply;
  facts.estimate = best.best_known();
  facts.average = Score::from_expected(survivors == 0 ? 1 : sum / survivors);
}

void play_replies(SetupFacts& facts, int rows, const Effort& effort, SetupEvaluator& evaluator,
                  Random& random) {
  std::vector<PairFacts> contenders =
      rows == 1 ? facts.pairs : searched_replies(facts, effort, evaluator, random);
  keep_best_for_north(contenders, kContenders);
  if (contenders.front().best_known().is_loss()) {
    facts.screened_reply = contenders.front().reply;
    facts.estimate = contenders.front().best_known();
    facts.games = {};
    return;
  }
  const std::uint32_t games_per_round = effort.games / 2 / std::countr_zero(kContenders);
  while (contenders.size() > 1) {
    const auto games = static_cast<std::uint32_t>(games_per_round / contenders.size());
    for (PairFacts& pair : contenders)
      play_games(pair.games, facts.setup, pair.reply, games, effort, evaluator, random);
    keep_best_for_north(contenders, (contenders.size() + 1) / 2);
  }
  facts.best_reply = contenders.front().reply;
  facts.games = {};
  play_games(facts.games, facts.setup, facts.best_reply, (effort.games + 1) / 2, effort, evaluator, random);
}

}  // namespace ringside::theory
