#include <numeric>

#include "engine/gyges/gyges.hpp"
#include "engine/rushi/rushi.hpp"
#include "engine/simd.hpp"
#include "game_list/search.hpp"
#include "search/library/searcher.hpp"
#include "search/tree/evaluator.hpp"
#include "tests/reference/positions.hpp"
#include "tests/search/searching.hpp"
#include "tests/support/catch.hpp"

namespace ringside::test {
namespace {

using gyges::Gyges;
using rushi::Rushi;

/// With weights all the way to their limits, where a sum would overflow if it could.
std::shared_ptr<const Network> wild_network(NetworkShape shape, Random& random) {
  shape.value_width = 192;
  shape.head_width = 12;
  shape.policy_width = 128;
  auto network = std::make_shared<Network>(shape);
  for (const Layer layer : kLayers) {
    const int limit = layer_format(shape, layer).limit;
    for (std::int16_t& weight : network->weights(layer)) {
      weight = static_cast<std::int16_t>(static_cast<int>(random.below(2 * limit + 1)) - limit);
    }
  }
  return network;
}

template <Searchable G>
std::vector<int> outputs(const Network& network, const typename G::Position& position) {
  Features features;
  GameTraits<G>::describe(position, features);
  Candidates<G> moves;
  MoveSketch sketch;
  GameTraits<G>::sketch(position, moves, sketch);
  std::vector<int> numbers(moves.size());
  network.policy(sketch, numbers.data());
  numbers.push_back(network.value(features));
  return numbers;
}

TEMPLATE_TEST_CASE("the vector and portable networks give identical output", "", Gyges, Rushi) {
  Random random(4);
  for (const auto& network :
       {wild_network(game_profile(TestType::kName).inputs, random), built_in_network(TestType::kName)}) {
    REQUIRE(network != nullptr);
    for (int round = 0; round < 500; ++round) {
      const auto position = reference::random_position<TestType>(random);
      if (TestType::winning_move(position)) continue;
      simd::use_portable(true);
      const std::vector<int> portable = outputs<TestType>(*network, position);
      simd::use_portable(false);
      REQUIRE(outputs<TestType>(*network, position) == portable);
    }
  }
}

TEMPLATE_TEST_CASE("the probabilities of a position's safe moves add up to one", "", Gyges, Rushi) {
  const auto network = GENERATE(built_in_network(TestType::kName), nullptr);
  const Evaluator<TestType> evaluator(network.get());
  Random random(5);
  for (int round = 0; round < 100; ++round) {
    const auto position = reference::random_position<TestType>(random);
    if (TestType::winning_move(position) || !TestType::has_safe_move(position)) continue;
    Candidates<TestType> moves;
    evaluator.rank(position, moves);
    double total = 0;
    for (const auto& move : moves) total += std::exp2(-move.surprise / double{kSurprisePerBit});
    CHECK(total == Approx(1).margin(0.05));
  }
}

TEST_CASE("a network file reads back as it was written") {
  Random random(6);
  const auto network = wild_network(game_profile("rushi").inputs, random);
  const std::string bytes = network_bytes(*network);
  CHECK(bytes.starts_with("ringside-network 1\ngame rushi\n"));
  CHECK(network_bytes(*read_network(bytes, game_profile("rushi").inputs)) == bytes);
}

TEMPLATE_TEST_CASE("a network of version 1.0 keeps its id, and computes what it did there", "", Gyges,
                   Rushi) {
  const bool is_gyges = std::is_same_v<TestType, Gyges>;
  Random random(7);
  const auto written = wild_network(is_gyges ? NetworkShape{"gyges", "gyges-reach-1", 2140, 2544, 720}
                                             : NetworkShape{"rushi", "rushi-race-1", 1588, 1588, 1441},
                                    random);
  const std::string bytes = network_bytes(*written);
  const auto network = read_network(bytes, game_profile(TestType::kName).inputs);
  CHECK(network_bytes(*network) == bytes);

  for (const bool portable : {true, false}) {
    simd::use_portable(portable);
    Random positions(8);
    long total = 0;
    for (int round = 0; round < 200; ++round) {
      const auto position = reference::random_position<TestType>(positions);
      if (TestType::winning_move(position)) continue;
      const std::vector<int> numbers = outputs<TestType>(*network, position);
      // The rating of an only move means nothing.
      total += numbers.size() > 2 ? std::reduce(numbers.begin(), numbers.end()) : numbers.back();
    }
    CHECK(total == (is_gyges ? 260015 : 464811));
  }
}

TEST_CASE("a network that is damaged, newer or for another game is refused") {
  const std::string bytes = network_bytes(*built_in_network("gyges"));
  const auto changed = [&](std::string_view from, std::string_view to) {
    return std::string(bytes).replace(bytes.find(from), from.size(), to);
  };
  std::string flipped = bytes;
  flipped[flipped.size() - 2] ^= 1;

  CHECK_THROWS_WITH(read_network(bytes, game_profile("rushi").inputs),
                    ContainsText("is for 'gyges', not for rushi"));
  CHECK_THROWS_WITH(read_network(changed("network 1", "network 2"), game_profile("gyges").inputs),
                    ContainsText("newer"));
  CHECK_THROWS_WITH(read_network(changed("inputs g", "inputs x"), game_profile("gyges").inputs),
                    ContainsText("does not know"));
  CHECK_THROWS_WITH(read_network(changed("reach-2", "reach-3"), game_profile("gyges").inputs),
                    ContainsText("does not know"));
  CHECK_THROWS_WITH(read_network(changed("value ", "value 9"), game_profile("gyges").inputs),
                    ContainsText("impossible sizes"));
  CHECK_THROWS_WITH(read_network(bytes.substr(0, bytes.size() - 1), game_profile("gyges").inputs),
                    ContainsText("ends too soon"));
  CHECK_THROWS_WITH(read_network(bytes + "x", game_profile("gyges").inputs),
                    ContainsText("after its last weight"));
  CHECK_THROWS_WITH(read_network(flipped, game_profile("gyges").inputs), ContainsText("do not match its id"));
  CHECK_THROWS_WITH(read_network("", game_profile("gyges").inputs), ContainsText("not a Ringside network"));
}

}  // namespace
}  // namespace ringside::test
