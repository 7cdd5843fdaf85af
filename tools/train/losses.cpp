#include "tools/train/losses.hpp"

#include <cmath>
#include <numbers>
#include <vector>

namespace ringside::train {
namespace {

constexpr std::size_t kAtOnce = 128;  // small enough for the cache

/// The network rates moves in bits.
constexpr float kNatsPerBit = std::numbers::ln2_v<float>;

/// Most moves are rightly thought hopeless, and are not worth the time of a correction.
constexpr float kSmallestError = 1e-4F;

/// Every matrix has one column for each example.
double value_pass(const Model& model, const Examples& examples, std::span<const std::size_t> indices,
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

/// The policy network at work on one position.
class PolicyPass {
 public:
  explicit PolicyPass(const Model& model)
      : model_(model), sums_(model.shape().policy_width, MoveSketch::kMaxGroups), change_(sums_.rows()) {}

  MoveSketch& sketch() { return sketch_; }

  /// Returns the loss, and leaves each move's error for `backward`.
  double forward(std::size_t best) {
    auto errors = errors_.head(static_cast<Eigen::Index>(sketch_.codes.size()));
    errors.setZero();
    for (std::size_t group = 0; group < sketch_.groups.size(); ++group) rate(group);
    errors = ((errors - errors.maxCoeff()) * kNatsPerBit).max(-kLongestOdds).exp();
    errors /= errors.sum();
    const double loss = -std::log(errors_[static_cast<Eigen::Index>(best)]);
    errors_[static_cast<Eigen::Index>(best)] -= 1;
    errors *= kNatsPerBit;
    return loss;
  }

  void backward(Model& gradient) {
    for (std::size_t group = 0; group < sketch_.groups.size(); ++group) correct(group, gradient);
  }

 private:
  static constexpr float kLongestOdds = 40;  // in nats

  Piece output_weights(MoveCode code, Eigen::Index unit) const {
    const Matrix& outputs = model_[Layer::policy_out];
    Piece sum = Piece::Zero();
    for (const Eigen::Index part : code) sum += Piece::Map(&outputs(unit, part));
    return sum;
  }

  void rate(std::size_t index) {
    const MoveSketch::Group& group = sketch_.groups[index];
    float* sums = &sums_(0, static_cast<Eigen::Index>(index));
    sum_inputs(model_[Layer::policy_in], group.features, sums);
    for (Eigen::Index unit = 0; unit < sums_.rows(); unit += Piece::SizeAtCompileTime) {
      const Piece hidden = clipped(Piece::Map(sums + unit));
      for (int move = group.begin; move < group.end; ++move) {
        errors_[move] += hidden.dot(output_weights(sketch_.codes[move], unit));
      }
    }
  }

  void correct(std::size_t index, Model& gradient) {
    const MoveSketch::Group& group = sketch_.groups[index];
    if (errors_.segment(group.begin, group.end - group.begin).abs().maxCoeff() < kSmallestError) return;
    Matrix& outputs = gradient[Layer::policy_out];
    for (Eigen::Index unit = 0; unit < sums_.rows(); unit += Piece::SizeAtCompileTime) {
      const Piece sums = Piece::Map(&sums_(unit, static_cast<Eigen::Index>(index)));
      const Piece hidden = clipped(sums);
      Piece change = Piece::Zero();
      for (int move = group.begin; move < group.end; ++move) {
        const float error = errors_[move];
        if (std::abs(error) < kSmallestError) continue;
        const MoveCode code = sketch_.codes[move];
        change += error * output_weights(code, unit);
        for (const Eigen::Index part : code) Piece::Map(&outputs(unit, part)) += error * hidden;
      }
      Piece::Map(&change_[unit]) = change.array() * clip_slope(sums);
    }
    spread_to_inputs(gradient[Layer::policy_in], group.features, change_.data());
  }

  const Model& model_;
  MoveSketch sketch_;
  Matrix sums_;  ///< a column for each group
  Eigen::VectorXf change_;
  Eigen::Array<float, MoveSketch::kMaxCodes, 1> errors_;
};

}  // namespace

Loss value_loss(const Model& model, const Examples& examples, std::span<const std::size_t> indices,
                Model* gradient) {
  Loss loss{0, indices.size()};
  for (std::size_t done = 0; done < indices.size(); done += kAtOnce) {
    loss.sum += value_pass(model, examples, indices.subspan(done, std::min(kAtOnce, indices.size() - done)),
                           gradient);
  }
  return loss;
}

Loss policy_loss(const Model& model, const Examples& examples, std::span<const std::size_t> indices,
                 Model* gradient) {
  Loss loss;
  PolicyPass pass(model);
  for (const std::size_t index : indices) {
    const auto best = examples.policy(index, pass.sketch());
    if (!best) continue;
    loss.sum += pass.forward(*best);
    ++loss.examples;
    if (gradient != nullptr) pass.backward(*gradient);
  }
  return loss;
}

}  // namespace ringside::train
