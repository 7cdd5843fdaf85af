#pragma once

#include <functional>
#include <vector>

#include "search/theory/table.hpp"
#include "search/theory/worker_pool.hpp"

namespace ringside::theory {

/// One of North's replies. Scores are North's, and distances count from South's first move.
struct Reply {
  Move setup = kNoMove;
  Score score;
  Score glance;               ///< how it looks to the evaluation alone
  Move first_move = kNoMove;  ///< South's best, where it is known
  bool solved = false;        ///< a result within the plies asked for is exact, and so is the lack of one
  std::uint64_t nodes = 0;    ///< of the search that gave the score
};

/// All of North's replies to one set-up: first solved, then searched for as long as there is time.
class ReplyRanking {
 public:
  /// Called on any of the pool's threads, with how much is done from 0 to 1.
  using Progress = std::function<void(double done)>;

  ReplyRanking(Move south, Variant variant, WorkerPool& pool);

  void solve(int max_plies, const Progress& progress);

  /// Takes over the longer proofs of a table.
  void adopt(const std::vector<PairFacts>& pairs);

  /// The higher a reply stands, the longer it is searched, and whatever rises is searched in its turn. The
  /// time and the nodes are for all the searches together, and the depth is for each.
  void search(const Limits& limits, const Progress& progress);

  /// Best first, with mirror images.
  std::vector<Reply> replies() const;

  Position start(Move reply) const { return after_setups(south_, reply, variant_); }

 private:
  struct Job {
    std::size_t rank;
    std::uint64_t nodes;
  };

  std::vector<Job> jobs_for(std::uint64_t top_nodes, std::size_t width) const;
  void sort_first(std::size_t count);

  Move south_;
  Variant variant_;
  WorkerPool& pool_;
  std::vector<Reply> replies_;  ///< the distinct ones, best first
};

/// A likely move for the side to move, chosen without any search.
Move likeliest_move(const Position& position, const Network* network);

}  // namespace ringside::theory
