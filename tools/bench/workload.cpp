#include "tools/bench/workload.hpp"

#include <algorithm>

#include "search/core/parallel.hpp"
#include "search/library/searcher.hpp"
#include "tools/cli/interrupt.hpp"

namespace ringside::bench {
namespace {

constexpr std::uint64_t kSeed = 1;

/// Keeps the usual run short, whatever a network makes of a position.
constexpr std::uint64_t kMostNodes = 500'000;

Work search(Searcher& searcher, const GameState& position, Limits limits) {
  limits.cancelled = cli::interrupted;
  searcher.new_game(kSeed);
  const SearchReport report = searcher.search(position, {.limits = limits});
  return {report.nodes, report.seconds};
}

}  // namespace

std::vector<GameState> bench_positions(std::string_view game) {
  std::vector<GameState> positions;
  for (const std::string_view text : game_profile(game).bench.positions)
    positions.emplace_back(game, Variant{}, text);
  return positions;
}

Workload::Workload(std::string_view game, SearchSettings settings, std::optional<int> depth)
    : settings_(std::move(settings)), positions_(bench_positions(game)) {
  const BenchSuite& suite = game_profile(game).bench;
  const int usual_depth = settings_.algorithm == Algorithm::mcts ? suite.mcts_depth : suite.alphabeta_depth;
  const Limits limits = depth ? Limits{.depth = depth} : Limits{.depth = usual_depth, .nodes = kMostNodes};
  const auto one_thread = searcher(1);
  for (const GameState& position : positions_) {
    const Work work = search(*one_thread, position, limits);
    nodes_.push_back(work.count);
    reference_ = reference_ + work;
  }
}

Work Workload::repeat(int threads) const {
  const auto shared = searcher(threads);
  Work total;
  for (std::size_t at = 0; at < positions_.size(); ++at) {
    total = total + search(*shared, positions_[at], {.nodes = std::max<std::uint64_t>(nodes_[at], 1)});
  }
  return total;
}

Work Workload::repeat_apart(int copies) const {
  std::vector<Work> by_worker(copies);
  parallel_for(copies, copies,
               [&](std::size_t /*copy*/, int worker) { by_worker[worker] = by_worker[worker] + repeat(1); });
  Work total;
  for (const Work work : by_worker) total = {total.count + work.count, std::max(total.seconds, work.seconds)};
  return total;
}

std::unique_ptr<Searcher> Workload::searcher(int threads) const {
  SearchSettings settings = settings_;
  settings.threads = threads;
  return make_searcher(game(), settings);
}

}  // namespace ringside::bench
