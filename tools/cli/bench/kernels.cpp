#include "engine/games.hpp"
#include "engine/gyges/ring_floods.hpp"
#include "engine/gyges/survey.hpp"
#include "game_list/search.hpp"
#include "search/network/network.hpp"
#include "search/tree/traits.hpp"
#include "tools/cli/bench/benchmark.hpp"
#include "tools/support/stopwatch.hpp"

namespace ringside {
namespace {

/// More than a branch predictor can learn by heart.
constexpr std::size_t kSampleSize = 4000;
constexpr std::size_t kLongestWalk = 12;
constexpr double kKernelSeconds = 0.04;

/// Positions such as a search meets: a few safe moves away from the fixed ones.
template <Searchable G>
std::vector<typename G::Position> sample_positions() {
  const std::vector<GameState> starts = bench_positions(G::kName);
  std::vector<typename G::Position> sample;
  Random random(1);
  while (sample.size() < kSampleSize) {
    typename G::Position position = random.pick(starts).template history<G>().position();
    for (std::size_t ply = 0; ply < kLongestWalk && !G::ending(position) && G::has_safe_move(position);
         ++ply) {
      sample.push_back(position);
      MoveList<G> moves;
      G::safe_moves(position, moves);
      position = G::play(position, random.pick(moves));
    }
  }
  return sample;
}

/// `compute` returns a number that depends on its work, so that the compiler must keep it.
template <class Input>
std::function<Work()> timed(std::vector<Input> inputs, auto compute) {
  return [inputs = std::move(inputs), compute] {
    const Stopwatch stopwatch;
    Work work;
    [[maybe_unused]] volatile std::uint64_t sink = 0;
    for (; work.seconds < kKernelSeconds; work.seconds = stopwatch.seconds()) {
      for (const Input& input : inputs) sink = compute(input);
      work.count += inputs.size();
    }
    return work;
  };
}

std::uint64_t flood_every_way(const gyges::Position& position) {
  const gyges::Survey survey = gyges::survey(position.board, gyges::Lifted::none);
  const gyges::Bitboard origins = survey.mover.origins;
  return survey.mover.reach ^ gyges::flood_each(position.board, origins).of(gyges::lowest(origins));
}

template <Searchable G>
std::vector<Kernel> kernels(const Network* network) {
  const std::vector<typename G::Position> positions = sample_positions<G>();
  std::vector<Kernel> found;
  if constexpr (std::same_as<G, gyges::Gyges>) found.push_back({"floods", timed(positions, flood_every_way)});
  if (network == nullptr) return found;

  std::vector<Features> features(positions.size());
  for (std::size_t at = 0; at < features.size(); ++at) GameTraits<G>::describe(positions[at], features[at]);
  found.push_back({"value network", timed(std::move(features), [network](const Features& input) {
                     return network->value(input);
                   })});

  std::vector<MoveSketch> sketches(positions.size() / 20);  // they are large, and a search has them in cache
  for (std::size_t at = 0; at < sketches.size(); ++at) {
    Candidates<G> candidates;
    GameTraits<G>::sketch(positions[at], candidates, sketches[at]);
  }
  found.push_back({"policy network", timed(std::move(sketches), [network](const MoveSketch& sketch) {
                     std::array<int, G::kMaxMoves> ratings;
                     network->policy(sketch, ratings.data());
                     return ratings.front();
                   })});
  return found;
}

}  // namespace

std::vector<Kernel> kernels_of(std::string_view game, const Network* network) {
  return with_game(game, [&]<Game G>() { return kernels<G>(network); });
}

}  // namespace ringside
