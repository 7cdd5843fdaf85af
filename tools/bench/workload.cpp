#include "tools/bench/workload.hpp"

#include <algorithm>

#include "search/parallel.hpp"
#include "tools/cli/interrupt.hpp"

namespace ringside::bench {
namespace {

constexpr std::uint64_t kSeed = 1;

/// Keeps the usual run short, whatever a network makes of a position.
constexpr std::uint64_t kMostNodes = 500'000;

struct Suite {
  std::string_view game;
  int alphabeta_depth;
  int mcts_depth;
  std::vector<std::string_view> positions;
};

const Suite& suite_of(std::string_view game) {
  static const std::vector<Suite> suites = {
      {gyges::Gyges::kName,
       6,
       13,
       {"321123/000000/000000/000000/000000/321123 s", "132312/000000/000000/000000/000000/231132 s",
        "132021/000300/000000/000000/000000/322131 n", "110233/000000/000200/000000/000000/231132 n"}},
      {rushi::Rushi::kName,
       8,
       14,
       {"NCXXCN/....../....../....../scxxcs b Aa - 0", "..X.N./C..c.X/...x.c/Sn.N../w.x... b Ca - 38",
        ".lWCN./..e.N./.X..cx/.we.../.L.... b Xc - 32"}}};
  return suites.at(std::ranges::find(suites, game, &Suite::game) - suites.begin());
}

Work search(Searcher& searcher, const GameState& position, Limits limits) {
  limits.cancelled = cli::interrupted;
  searcher.new_game(kSeed);
  const SearchReport report = searcher.search(position, {.limits = limits});
  return {report.nodes, report.seconds};
}

}  // namespace

std::vector<GameState> bench_positions(std::string_view game) {
  std::vector<GameState> positions;
  for (const std::string_view text : suite_of(game).positions) positions.emplace_back(game, Variant{}, text);
  return positions;
}

Workload::Workload(std::string_view game, SearchSettings settings, std::optional<int> depth)
    : settings_(std::move(settings)), positions_(bench_positions(game)) {
  const Suite& suite = suite_of(game);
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
