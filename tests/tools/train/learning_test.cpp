#include <numeric>

#include "search/library/searcher.hpp"
#include "tests/support/catch.hpp"
#include "tools/train/fit.hpp"
#include "tools/train/losses.hpp"
#include "tools/train/self_play.hpp"

namespace ringside::train {
namespace {

NetworkShape small_shape(std::string_view game) {
  NetworkShape shape = game_profile(game).inputs;
  shape.value_width = shape.policy_width = NetworkShape::kWidthStep;
  shape.head_width = 8;
  return shape;
}

std::unique_ptr<Examples> examples_of(std::string_view game, std::size_t games, std::uint64_t seed) {
  auto examples = Examples::of(game);
  for (const TrainingGame& record : self_play(game, built_in_network(game), 40, games, seed)) {
    examples->add(record);
  }
  return examples;
}

TEST_CASE("gradients agree with the change in loss") {
  constexpr float kNudge = 0.002F;
  const std::string game = GENERATE(from_range(game_names()));
  const auto examples = examples_of(game, 6, 1);
  std::vector<std::size_t> indices(40);
  std::iota(indices.begin(), indices.end(), 0);
  Random random(2);
  Model model = Model::random(small_shape(game), random);
  const auto loss = [&](Model* gradient) {
    return value_loss(model, *examples, indices, gradient).sum +
           policy_loss(model, *examples, indices, gradient).sum;
  };
  Model gradient(model.shape());
  loss(&gradient);

  for (const Layer layer : kLayers) {
    CAPTURE(static_cast<int>(layer));
    Eigen::Index row = 0, column = 0;
    REQUIRE(gradient[layer].cwiseAbs().maxCoeff(&row, &column) > 0);
    model[layer](row, column) += kNudge;
    const double above = loss(nullptr);
    model[layer](row, column) -= 2 * kNudge;
    const double below = loss(nullptr);
    model[layer](row, column) += kNudge;
    CHECK((above - below) / (2 * kNudge) == Approx(gradient[layer](row, column)).epsilon(0.1));
  }
}

TEST_CASE("a quantized network computes what its model does") {
  const std::string game = GENERATE(from_range(game_names()));
  const auto examples = examples_of(game, 3, 3);
  const auto network = built_in_network(game);
  const Model model(network->shape(), *network);
  CHECK(network_id(model.quantized().get()) == network_id(network.get()));

  for (std::size_t index = 0; index < examples->size(); ++index) {
    Features features;
    const double target = examples->value(index, features);
    const double log_odds = network->value(features) / double{Score::kPerLogOdds};
    CHECK(std::log1p(std::exp(log_odds)) - target * log_odds ==
          Approx(value_loss(model, *examples, {&index, 1}, nullptr).sum).margin(0.05));
  }
}

TEST_CASE("fitting lowers the loss on games that it has not seen") {
  const auto training = examples_of("gyges", 400, 4);
  const auto held_out = examples_of("gyges", 40, 5);
  const auto fitted = [&](std::uint64_t examples, double rate) {
    return measure_losses(*fit(nullptr, *training, {small_shape("gyges"), examples, rate, 2, 6}), *held_out);
  };
  const Losses before = fitted(1, 1e-6);
  const Losses after = fitted(50'000, 0.01);
  CHECK(after.value < before.value - 0.03);
  CHECK(after.policy < before.policy - 0.3);
}

TEST_CASE("fitting goes on from a network with earlier inputs") {
  const NetworkShape shape = small_shape("rushi");
  NetworkShape earlier = shape;
  earlier.value_inputs -= 10;
  Random random(9);
  const auto start = Model::random(earlier, random).quantized();
  const auto fitted = fit(start.get(), *examples_of("rushi", 1, 9), {shape, 1, 1e-9});
  const auto weights = fitted->weights(Layer::value_in);
  const std::size_t kept = start->weights(Layer::value_in).size();
  CHECK(std::ranges::equal(weights.first(kept), start->weights(Layer::value_in)));
  CHECK(std::ranges::count(weights.subspan(kept), 0) == 10 * shape.value_width);
}

TEST_CASE("self-play covers both set-up rules and null moves") {
  int two_rows = 0, null_moves = 0;
  for (const TrainingGame& record : self_play("gyges", nullptr, 1, 40, 7)) {
    two_rows += record.variant.setup_rows - 1;
    null_moves += record.variant.allow_null_moves ? 1 : 0;
  }
  CHECK((two_rows > 0 && two_rows < 40));
  CHECK((null_moves > 0 && null_moves < 40));
}

TEST_CASE("a file of positions reads back whole, or is refused") {
  const auto games = self_play("gyges", nullptr, 20, 5, 8);
  const std::string bytes = positions_bytes("gyges", games);
  CHECK(read_positions(bytes, "gyges") == games);
  CHECK_THROWS_WITH(read_positions(bytes, "rushi"), ContainsText("not rushi"));
  CHECK_THROWS_WITH(read_positions(bytes.substr(0, bytes.size() - 3), "gyges"), ContainsText("checksum"));
  CHECK_THROWS_WITH(read_positions("ringside-positions 2 gyges 0\n", "gyges"), ContainsText("format '2'"));
  CHECK_THROWS_WITH(read_positions("hello", "gyges"), ContainsText("not a file of training positions"));
}

}  // namespace
}  // namespace ringside::train
