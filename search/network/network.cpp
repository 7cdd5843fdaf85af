#include "search/network/network.hpp"

#include "engine/error.hpp"

namespace ringside {
namespace {

/// Each layer starts on a cache line.
std::size_t padded(std::size_t weights) { return (weights + 31) / 32 * 32; }

std::size_t storage_size(const NetworkShape& shape) {
  std::size_t size = 0;
  for (const Layer layer : kLayers) size += padded(layer_format(shape, layer).size());
  return size;
}

}  // namespace

bool NetworkShape::widths_allowed() const {
  const auto allowed = [](int width, int step, int most) {
    return width > 0 && width <= most && width % step == 0;
  };
  return allowed(value_width, kWidthStep, kMaxWidth) && allowed(head_width, kHeadStep, kMaxHead) &&
         allowed(policy_width, kWidthStep, kMaxWidth);
}

NetworkShape NetworkShape::with_inputs(NetworkShape other) const {
  other.value_width = value_width;
  other.head_width = head_width;
  other.policy_width = policy_width;
  return other;
}

LayerFormat layer_format(const NetworkShape& shape, Layer layer) {
  constexpr int kInput = 1 << Network::kActivationBits;
  constexpr int kWeight = 1 << Network::kWeightBits;
  switch (layer) {
    case Layer::value_in:
      return {shape.value_inputs, shape.value_width, kInput, 2 * kInput};
    case Layer::head:
      return {shape.head_width, shape.value_width, kWeight, 4 * kWeight};
    case Layer::head_bias:
    case Layer::value_out:
      return {1, shape.head_width, kWeight, 16 * kWeight};
    case Layer::value_bias:
      return {1, 1, kWeight, 16 * kWeight};
    case Layer::policy_in:
      return {shape.policy_inputs, shape.policy_width, kInput, 2 * kInput};
    case Layer::policy_out:
      break;
  }
  return {shape.policy_outputs, shape.policy_width, kWeight, 3 * kWeight};
}

void require_game(const Network* network, std::string_view game) {
  if (network != nullptr && network->shape().game != game) {
    throw InputError("the network is for " + network->shape().game + ", not for " + std::string(game));
  }
}

Network::Network(NetworkShape shape, const NetworkShape& later)
    : shape_(std::move(shape)), storage_(storage_size(shape_.with_inputs(later))) {
  std::int16_t* next = storage_.data();
  for (const Layer layer : kLayers) {
    layers_[static_cast<int>(layer)] = {next, layer_format(shape_, layer).size()};
    next += padded(layer_format(shape_.with_inputs(later), layer).size());
  }
}

}  // namespace ringside
