#include "tools/cli/bench/benchmark.hpp"

#include <fmt/core.h>
#include <algorithm>
#include <numeric>

#include "engine/simd.hpp"
#include "search/core/parallel.hpp"
#include "search/players/games.hpp"

namespace ringside {
namespace {

class Workload {
 public:
  Workload(std::string_view game, const BenchSettings& settings, const Control& control)
      : settings_(settings.search), control_(control), positions_(bench_positions(game)) {
    constexpr std::uint64_t kMostNodes = 500'000;  // keeps the usual run short, whatever the network
    const BenchSuite& suite = game_profile(game).bench;
    const int usual_depth = settings_.algorithm == Algorithm::mcts ? suite.mcts_depth : suite.alphabeta_depth;
    Limits limits =
        settings.depth ? Limits{.depth = settings.depth} : Limits{.depth = usual_depth, .nodes = kMostNodes};
    first_run_ = search_all(1, [&](std::size_t /*position*/) { return limits; });
  }

  Work reference() const { return sum(first_run_); }

  /// As many nodes again for each position, shared by the threads.
  Work repeat(int threads) const {
    return sum(search_all(threads, [&](std::size_t position) {
      return Limits{.nodes = std::max<std::uint64_t>(first_run_[position].count, 1)};
    }));
  }

  /// Searchers that share nothing. This is the most that the machine could give to as many threads.
  Work repeat_apart(int copies) const {
    std::vector<Work> by_worker(copies);
    parallel_for(copies, copies, [&](std::size_t /*copy*/, int worker) {
      by_worker[worker] = by_worker[worker] + repeat(1);
    });
    return {sum(by_worker).count, std::ranges::max(by_worker, {}, &Work::seconds).seconds};
  }

 private:
  static Work sum(const std::vector<Work>& works) {
    return std::accumulate(works.begin(), works.end(), Work{});
  }

  std::vector<Work> search_all(int threads, const std::function<Limits(std::size_t)>& limits_of) const {
    SearchSettings settings = settings_;
    settings.threads = threads;
    const auto searcher = make_plain_searcher(positions_.front().game(), settings);
    std::vector<Work> works;
    for (const GameState& position : positions_) {
      SearchRequest request{.limits = limits_of(works.size())};
      request.limits.cancelled = control_.stop;
      searcher->new_game(1);
      const SearchReport report = searcher->search(position, request);
      works.push_back({report.nodes, report.seconds});
    }
    return works;
  }

  SearchSettings settings_;
  const Control& control_;
  std::vector<GameState> positions_;
  std::vector<Work> first_run_;
};

SpeedRatio compare_speed(const Kernel& job, const Kernel& baseline, const Control& control) {
  std::array<double, 5> ratios{};
  for (std::size_t round = 0; round < ratios.size() && !control.stop(); ++round) {
    control.progress({"rounds of " + job.name, round, ratios.size()});
    const double baseline_rate = baseline.run().rate();
    ratios[round] = baseline_rate > 0 ? job.run().rate() / baseline_rate : 0;
  }
  std::ranges::sort(ratios);
  return {job.name, baseline.name, ratios[ratios.size() / 2]};
}

Kernel on_path(bool portable, const Kernel& kernel) {
  return {portable ? "portable" : "vector " + kernel.name, [portable, &kernel] {
            const bool before = simd::portable();
            simd::use_portable(portable);
            const Work work = kernel.run();
            simd::use_portable(before);
            return work;
          }};
}

}  // namespace

std::vector<GameState> bench_positions(std::string_view game) {
  std::vector<GameState> positions;
  for (const std::string_view text : game_profile(game).bench.positions)
    positions.emplace_back(game, Variant{}, text);
  return positions;
}

BenchResult run_benchmark(std::string_view game, const BenchSettings& settings, const Control& control) {
  const Workload workload(game, settings, control);
  const int threads = settings.search.threads;
  BenchResult result{workload.reference().count,
                     threads == 1 ? workload.reference() : workload.repeat(threads)};

  const auto alone = [&] { return workload.repeat(1); };
  if (settings.compare_threads) {
    const int many = std::max(threads, 2);
    for (const Kernel& job :
         {Kernel{fmt::format("{} threads", many), [&] { return workload.repeat(many); }},
          Kernel{fmt::format("{} separate searches", many), [&] { return workload.repeat_apart(many); }}}) {
      result.ratios.push_back(compare_speed(job, {"1 thread", alone}, control));
    }
  }
  if (settings.compare_simd) {
    std::vector<Kernel> kernels = kernels_of(game, settings.search.network.get());
    kernels.push_back({"search", alone});
    for (const Kernel& kernel : kernels)
      result.ratios.push_back(compare_speed(on_path(false, kernel), on_path(true, kernel), control));
  }
  return result;
}

}  // namespace ringside
