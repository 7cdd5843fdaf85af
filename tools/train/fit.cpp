#include "tools/train/fit.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "search/core/parallel.hpp"
#include "tools/train/losses.hpp"

namespace ringside::train {
namespace {

constexpr std::size_t kBatch = 4096;
constexpr int kMostThreads = 16;  // each has a gradient of its own, and they are summed by one
constexpr double kWarmUp = 0.04;  // of the steps
constexpr std::size_t kMostMeasured = 100'000;

/// Up quickly, then down in a straight line to nothing.
float rate_at(double progress, double highest) {
  return static_cast<float>(highest * std::min(progress / kWarmUp, (1 - progress) / (1 - kWarmUp)));
}

}  // namespace

std::shared_ptr<const Network> fit(const Network* start, const Examples& examples,
                                   const FitSettings& settings, const Control& control) {
  Random random(settings.seed);
  const bool goes_on = start != nullptr && start->shape().with_inputs(settings.shape) == settings.shape;
  Model model = goes_on ? Model(settings.shape, *start) : Model::random(settings.shape, random);
  Optimizer optimizer(settings.shape);
  const int threads = std::min(settings.threads, kMostThreads);
  std::vector<Model> gradients(threads, Model(settings.shape));
  std::vector<std::size_t> batch(kBatch);

  const std::uint64_t steps = (settings.examples + kBatch - 1) / kBatch;
  for (std::uint64_t step = 0; step < steps; ++step) {
    if (control.stop()) return nullptr;
    for (std::size_t& index : batch) index = random.below(examples.size());
    parallel_for(threads, threads, [&](std::size_t part, int /*worker*/) {
      const auto share = std::span(batch).subspan(part * (kBatch / threads), kBatch / threads);
      value_loss(model, examples, share, &gradients[part]);
      policy_loss(model, examples, share.first(share.size() / 2), &gradients[part]);
    });
    for (Model& gradient : std::span(gradients).subspan(1)) gradients[0].absorb(gradient);
    optimizer.step(model, gradients[0],
                   rate_at((static_cast<double>(step) + 0.5) / static_cast<double>(steps), settings.rate));
    control.progress({"steps of fitting", step + 1, steps});
  }
  return model.quantized();
}

Losses measure_losses(const Network& network, const Examples& examples) {
  std::vector<std::size_t> sample(std::min(examples.size(), kMostMeasured));
  for (std::size_t i = 0; i < sample.size(); ++i) sample[i] = i * examples.size() / sample.size();
  const Model model(network.shape(), network);
  return {value_loss(model, examples, sample, nullptr).mean(),
          policy_loss(model, examples, sample, nullptr).mean()};
}

}  // namespace ringside::train
