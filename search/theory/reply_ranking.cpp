#include "search/theory/reply_ranking.hpp"

#include <bit>

namespace ringside::theory {
namespace {

constexpr std::size_t kRepliesPerTask = 64;
constexpr std::uint64_t kFewestNodes = 128;
constexpr std::uint64_t kMostNodes = std::uint64_t{1} << 32;
constexpr std::size_t kFullySearched = 12;  // further down, the nodes fall with the rank
constexpr std::size_t kWidthForDepthAlone = 48;

bool ranks_higher(const Reply& a, const Reply& b) {
  return a.score != b.score ? a.score > b.score : a.setup.code < b.setup.code;
}

/// Rounded down to a power of four times the fewest, since a small rise is not worth a new search.
std::uint64_t nodes_for(std::size_t rank, std::uint64_t top_nodes) {
  const std::uint64_t units = top_nodes / kFewestNodes / (rank / kFullySearched + 1);
  return units == 0 ? 0 : kFewestNodes << ((std::bit_width(units) - 1) & ~1U);
}

}  // namespace

Move likeliest_move(const Position& position, const Network* network) {
  if (const auto move = Gyges::winning_move(position)) return *move;
  Candidates<Gyges> moves;
  Evaluator<Gyges>(network).rank(position, moves);
  if (moves.empty()) return Gyges::legal_moves(position).front();
  return std::min_element(moves.begin(), moves.end(), likelier<Gyges>)->move;
}

ReplyRanking::ReplyRanking(Move south, Variant variant, WorkerPool& pool)
    : south_(south), variant_(variant), pool_(pool) {
  const Evaluator<Gyges> evaluator(pool.network());
  for (const Move reply : distinct_replies(south, variant.setup_rows)) {
    const Score glance = -evaluator.appraise(start(reply)).score;
    replies_.push_back({reply, glance, glance});
  }
}

void ReplyRanking::solve(int max_plies, const Progress& progress) {
  const std::size_t step = max_plies <= 3 ? kRepliesPerTask : 1;
  pool_.for_each((replies_.size() + step - 1) / step, [&](std::size_t task, SetupEvaluator& evaluator) {
    for (std::size_t i = task * step; i < std::min((task + 1) * step, replies_.size()); ++i) {
      Reply& reply = replies_[i];
      if (const auto proved = evaluator.solve_exactly(start(reply.setup), max_plies)) {
        reply.score = -proved->score;
        reply.first_move = proved->move;
      }
      reply.solved = true;
    }
    progress(static_cast<double>(task * step) / static_cast<double>(replies_.size()));
  });
  sort_first(replies_.size());
}

void ReplyRanking::adopt(const std::vector<PairFacts>& pairs) {
  for (const PairFacts& pair : pairs) {
    const auto reply = std::ranges::find(replies_, pair.reply, &Reply::setup);
    if (reply == replies_.end() || reply->score.is_proved() || !pair.proof.is_proved()) continue;
    reply->score = -pair.proof;
    reply->first_move = pair.first_move;
  }
  sort_first(replies_.size());
}

void ReplyRanking::search(const Limits& limits, const Progress& progress) {
  const bool depth_alone = !limits.seconds && !limits.nodes;
  Budget budget({.seconds = limits.seconds, .nodes = limits.nodes});
  const auto run = [&](const Job& job, SetupEvaluator& evaluator) {
    if (limits.nodes && budget.nodes() + job.nodes > *limits.nodes) throw Cancelled{};
    budget.book(job.nodes);
    Reply& reply = replies_[job.rank];
    const Opinion opinion = evaluator.opinion(start(reply.setup), job.nodes, limits.depth);
    reply = {reply.setup, -opinion.score, reply.glance, opinion.move, reply.solved, job.nodes};
    const double nodes_used =
        limits.nodes ? static_cast<double>(budget.nodes()) / static_cast<double>(*limits.nodes) : 0;
    progress(std::clamp(limits.seconds ? budget.seconds() / *limits.seconds : 0, nodes_used, 1.0));
  };

  pool_.set_deadline(limits.seconds);
  bool going = true;
  for (std::uint64_t top = depth_alone ? kMostNodes : kFewestNodes; going && top <= kMostNodes;) {
    const std::vector<Job> jobs = jobs_for(top, depth_alone ? kWidthForDepthAlone : replies_.size());
    if (jobs.empty()) {
      top *= 2;
      continue;
    }
    going = pool_.for_each(
        jobs.size(), [&](std::size_t index, SetupEvaluator& evaluator) { run(jobs[index], evaluator); });
    sort_first(jobs.back().rank + 1);
  }
  pool_.set_deadline(std::nullopt);
}

std::vector<ReplyRanking::Job> ReplyRanking::jobs_for(std::uint64_t top_nodes, std::size_t width) const {
  std::vector<Job> jobs;
  std::size_t open = 0;
  for (std::size_t rank = 0; rank < replies_.size() && open < width; ++rank) {
    if (replies_[rank].score.is_proved()) continue;
    const std::uint64_t nodes = nodes_for(width == replies_.size() ? open : 0, top_nodes);
    ++open;
    if (nodes == 0) break;
    if (replies_[rank].nodes < nodes) jobs.push_back({rank, nodes});
  }
  return jobs;
}

/// Restores the order after the first so many have changed.
void ReplyRanking::sort_first(std::size_t count) {
  const auto middle = replies_.begin() + static_cast<std::ptrdiff_t>(count);
  std::sort(replies_.begin(), middle, ranks_higher);
  std::inplace_merge(replies_.begin(), middle, replies_.end(), ranks_higher);
}

std::vector<Reply> ReplyRanking::replies() const {
  if (!is_symmetric(south_)) return replies_;
  std::vector<Reply> all;
  for (Reply reply : replies_) {
    all.push_back(reply);
    if (is_symmetric(reply.setup)) continue;
    reply.setup = Gyges::mirror(reply.setup);
    reply.first_move = mirror_if(true, reply.first_move);
    all.push_back(reply);
  }
  return all;
}

}  // namespace ringside::theory
