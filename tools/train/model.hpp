#pragma once

#include <Eigen/Core>
#include <array>
#include <memory>

#include "engine/random.hpp"
#include "search/network/network.hpp"

namespace ringside::train {

using Matrix = Eigen::MatrixXf;

/// A network in real numbers, or anything else with one number for each weight, such as a gradient.
/// A column of a matrix is a row of the layer, so that the weights of one input lie together.
class Model {
 public:
  /// All zero.
  explicit Model(const NetworkShape& shape);
  /// The `shape` has the network's widths. Any inputs and outputs that the network lacks get zeros.
  Model(const NetworkShape& shape, const Network& network);
  static Model random(const NetworkShape& shape, Random& random);

  const NetworkShape& shape() const { return shape_; }
  Matrix& operator[](Layer layer) { return layers_[static_cast<int>(layer)]; }
  const Matrix& operator[](Layer layer) const { return layers_[static_cast<int>(layer)]; }

  /// Adds `other` to this, and makes it zero.
  void absorb(Model& other);

  std::shared_ptr<Network> quantized() const;

 private:
  NetworkShape shape_;
  std::array<Matrix, kLayers.size()> layers_;
};

/// Adam with decoupled weight decay (Loshchilov and Hutter). It keeps weights within a network's limits.
class Optimizer {
 public:
  explicit Optimizer(const NetworkShape& shape) : mean_(shape), square_(shape) {}

  /// Moves the model against the gradient, which it makes zero.
  void step(Model& model, Model& gradient, float rate);

 private:
  Model mean_;
  Model square_;
  int steps_ = 0;
};

/// The sum of the columns of a first layer that the features name, in `sums`.
void sum_inputs(const Matrix& layer, const Features& features, float* sums);

/// Adds `change` to each of those columns.
void spread_to_inputs(Matrix& layer, const Features& features, const float* change);

/// The activation of hidden units, and its slope.
inline auto clipped(const auto& sums) { return sums.cwiseMax(0.0F).cwiseMin(1.0F); }
inline auto clip_slope(const auto& sums) {
  return (sums.array() > 0.0F && sums.array() < 1.0F).template cast<float>();
}

/// Columns are worked on in pieces of this fixed size, which stay in registers.
using Piece = Eigen::Matrix<float, NetworkShape::kWidthStep, 1>;

}  // namespace ringside::train
