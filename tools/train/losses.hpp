#pragma once

#include <span>

#include "tools/train/examples.hpp"
#include "tools/train/model.hpp"

// Each of these runs one of the two networks on some examples and returns its cross-entropy. Given a
// `gradient`, it adds that of the summed loss to it.
namespace ringside::train {

struct Loss {
  double sum = 0;  ///< in nats
  std::size_t examples = 0;

  double mean() const { return examples == 0 ? 0 : sum / static_cast<double>(examples); }
};

Loss value_loss(const Model& model, const Examples& examples, std::span<const std::size_t> indices,
                Model* gradient);

Loss policy_loss(const Model& model, const Examples& examples, std::span<const std::size_t> indices,
                 Model* gradient);

}  // namespace ringside::train
