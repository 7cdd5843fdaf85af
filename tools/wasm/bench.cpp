#include "search/players/games.hpp"
#include "tools/cli/bench/benchmark.hpp"

/// The signature of `ringside bench --threads 1`. A `depth` of 0 is the usual one.
extern "C" double ringside_bench(const char* game, bool mcts, int depth) {
  using ringside::Algorithm;
  ringside::BenchSettings settings{.search = {.algorithm = mcts ? Algorithm::mcts : Algorithm::alphabeta,
                                              .network = ringside::built_in_network(game)}};
  if (depth > 0) settings.depth = depth;
  return static_cast<double>(ringside::run_benchmark(game, settings, {}).signature);
}
