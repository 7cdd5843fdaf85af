#include "tools/train/model.hpp"

#include <cmath>

namespace ringside::train {
namespace {

constexpr float kMeanMemory = 0.9F;
constexpr float kSquareMemory = 0.995F;
constexpr float kEpsilon = 1e-3F;  // gradients are sums over a batch
constexpr float kDecay = 0.05F;
constexpr float kNegligible = 1e-15F;  // keeps unused weights clear of slow, subnormal numbers

void randomize(Matrix& layer, float centre, float spread, Random& random) {
  for (float& weight : layer.reshaped())
    weight = centre + spread * static_cast<float>(2 * random.fraction() - 1);
}

}  // namespace

Model::Model(const NetworkShape& shape) : shape_(shape) {
  for (const Layer layer : kLayers) {
    const LayerFormat format = layer_format(shape, layer);
    (*this)[layer] = Matrix::Zero(format.columns, format.rows);
  }
}

Model::Model(const NetworkShape& shape, const Network& network) : Model(shape) {
  for (const Layer layer : kLayers) {
    const auto one = static_cast<float>(layer_format(shape_, layer).one);
    float* weight = (*this)[layer].data();
    for (const std::int16_t whole : network.weights(layer)) *weight++ = static_cast<float>(whole) / one;
  }
}

Model Model::random(const NetworkShape& shape, Random& random) {
  Model model(shape);
  const auto spread = [](int inputs) { return 1 / std::sqrt(static_cast<float>(inputs)); };
  randomize(model[Layer::value_in], 0.005F, 0.05F, random);
  randomize(model[Layer::head], 0, spread(shape.value_width), random);
  randomize(model[Layer::head_bias], 0.4F, 0.1F, random);
  randomize(model[Layer::value_out], 0, 4 * spread(shape.head_width), random);
  randomize(model[Layer::policy_in], 0.01F, 0.06F, random);
  randomize(model[Layer::policy_out], 0, spread(shape.policy_width), random);
  return model;
}

void Model::absorb(Model& other) {
  for (const Layer layer : kLayers) {
    (*this)[layer] += other[layer];
    other[layer].setZero();
  }
}

std::shared_ptr<Network> Model::quantized() const {
  auto network = std::make_shared<Network>(shape_);
  for (const Layer layer : kLayers) {
    const LayerFormat format = layer_format(shape_, layer);
    const float* weight = (*this)[layer].data();
    for (std::int16_t& whole : network->weights(layer)) {
      const long rounded = std::lround(*weight++ * static_cast<float>(format.one));
      whole = static_cast<std::int16_t>(std::clamp<long>(rounded, -format.limit, format.limit));
    }
  }
  return network;
}

void Optimizer::step(Model& model, Model& gradient, float rate) {
  ++steps_;
  const auto settled = [&](float memory) { return 1 - std::pow(memory, static_cast<float>(steps_)); };
  const float pace = rate * std::sqrt(settled(kSquareMemory)) / settled(kMeanMemory);
  for (const Layer layer : kLayers) {
    const LayerFormat format = layer_format(model.shape(), layer);
    const float limit = static_cast<float>(format.limit) / static_cast<float>(format.one);
    const auto slope = gradient[layer].array() + kNegligible;
    auto mean = mean_[layer].array();
    auto square = square_[layer].array();
    auto weights = model[layer].array();
    mean = kMeanMemory * mean + (1 - kMeanMemory) * slope;
    square = kSquareMemory * square + (1 - kSquareMemory) * slope.square();
    weights =
        ((1 - rate * kDecay) * weights - pace * mean / (square.sqrt() + kEpsilon)).max(-limit).min(limit);
    gradient[layer].setZero();
  }
}

void sum_inputs(const Matrix& layer, const Features& features, float* sums) {
  for (Eigen::Index unit = 0; unit < layer.rows(); unit += Piece::SizeAtCompileTime) {
    Piece sum = Piece::Zero();
    for (const Feature feature : features) sum += Piece::Map(&layer(unit, feature));
    Piece::Map(sums + unit) = sum;
  }
}

void spread_to_inputs(Matrix& layer, const Features& features, const float* change) {
  for (Eigen::Index unit = 0; unit < layer.rows(); unit += Piece::SizeAtCompileTime) {
    const Piece piece = Piece::Map(change + unit);
    for (const Feature feature : features) Piece::Map(&layer(unit, feature)) += piece;
  }
}

}  // namespace ringside::train
