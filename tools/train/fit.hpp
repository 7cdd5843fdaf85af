#pragma once

#include <cstdint>
#include <memory>

#include "search/core/control.hpp"
#include "search/network/network.hpp"
#include "tools/train/examples.hpp"

namespace ringside::train {

struct FitSettings {
  NetworkShape shape;
  std::uint64_t examples = 0;  ///< how many the value network sees; the policy network sees half as many
  double rate = 0;             ///< the highest learning rate
  int threads = 1;
  std::uint64_t seed = 0;
};

/// Fits both networks to random examples, going on from `start` if that has the widths wanted.
/// Returns null if it is stopped.
std::shared_ptr<const Network> fit(const Network* start, const Examples& examples,
                                   const FitSettings& settings, const Control& control = {});

/// Mean cross-entropies, in nats.
struct Losses {
  double value = 0;
  double policy = 0;
};

/// On an even sample of the examples.
Losses measure_losses(const Network& network, const Examples& examples);

}  // namespace ringside::train
