#include <vector>

#include "tools/train/losses.hpp"

namespace ringside::train {
namespace {

constexpr std::size_t kAtOnce = 128;  // small enough for the cache

/// Every matrix has one column for each example.
double learn_some(const Model& model, const Examples& examples, std::span<const std::size_t> indices,
                  Model* gradient) {
  const auto count = static_cast<Eigen::Index>(indices.size());
  std::vector<Features> features(indices.size());
  Eigen::RowVectorXf targets(count);
  Matrix first_sums(model.shape().value_width, count);
  for (Eigen::Index i = 0; i < count; ++i) targets[i] = examples.value(indices[i], features[i]);
  for (Eigen::Index i = 0; i < count; ++i) sum_inputs(model[Layer::value_in], features[i], &first_sums(0, i));

  const Matrix first = clipped(first_sums);
  Matrix head_sums = model[Layer::head].transpose() * first;
  head_sums.colwise() += model[Layer::head_bias].col(0);
  const Matrix head = clipped(head_sums);
  Eigen::RowVectorXf log_odds = model[Layer::value_out].col(0).transpose().lazyProduct(head);
  log_odds.array() += model[Layer::value_bias](0, 0);

  const auto odds = log_odds.array().exp().eval();
  const double loss = (odds.log1p() - targets.array() * log_odds.array()).sum();
  if (gradient == nullptr) return loss;

  const Eigen::RowVectorXf error = odds / (1 + odds) - targets.array();
  const Matrix head_error = model[Layer::value_out].col(0).lazyProduct(error).array() * clip_slope(head_sums);
  const Matrix first_error = (model[Layer::head] * head_error).array() * clip_slope(first_sums);
  (*gradient)[Layer::value_bias](0, 0) += error.sum();
  (*gradient)[Layer::value_out] += head.lazyProduct(error.transpose());
  (*gradient)[Layer::head_bias] += head_error.rowwise().sum();
  (*gradient)[Layer::head].noalias() += first * head_error.transpose();
  for (Eigen::Index i = 0; i < count; ++i) {
    spread_to_inputs((*gradient)[Layer::value_in], features[i], &first_error(0, i));
  }
  return loss;
}

}  // namespace

Loss value_loss(const Model& model, const Examples& examples, std::span<const std::size_t> indices,
                Model* gradient) {
  Loss loss{0, indices.size()};
  for (std::size_t done = 0; done < indices.size(); done += kAtOnce) {
    loss.sum += learn_some(model, examples, indices.subspan(done, std::min(kAtOnce, indices.size() - done)),
                           gradient);
  }
  return loss;
}

}  // namespace ringside::train
