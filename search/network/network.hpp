#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "search/core/zeroed_array.hpp"
#include "search/network/features.hpp"

namespace ringside {

/// The sizes of a value network and a policy network.
///
///     value    features -> value_width -> head_width -> log-odds of the expected result
///     policy   a group's features -> policy_width -> one output for each part of a move's code
///
/// Hidden units are clipped to [0, 1]. The first layers need no bias, as some feature is always present.
struct NetworkShape {
  static constexpr int kWidthStep = 64;
  static constexpr int kHeadStep = 4;
  static constexpr int kMaxWidth = 1024;
  static constexpr int kMaxHead = 128;

  std::string game;
  std::string inputs;
  int value_inputs = 0;
  int policy_inputs = 0;
  int policy_outputs = 0;
  int value_width = 0;
  int head_width = 0;
  int policy_width = 0;

  bool widths_allowed() const;

  /// With the same widths, and the inputs and outputs of `other`.
  NetworkShape with_inputs(NetworkShape other) const;

  friend bool operator==(const NetworkShape&, const NetworkShape&) = default;
};

enum class Layer : std::uint8_t { value_in, head, head_bias, value_out, value_bias, policy_in, policy_out };

inline constexpr std::array kLayers = {Layer::value_in,  Layer::head,       Layer::head_bias,
                                       Layer::value_out, Layer::value_bias, Layer::policy_in,
                                       Layer::policy_out};

/// How one layer's weights are stored: row by row, as whole numbers.
struct LayerFormat {
  int rows;
  int columns;
  int one;    ///< the number that stands for 1.0
  int limit;  ///< no weight is further from 0

  std::size_t size() const { return static_cast<std::size_t>(rows) * columns; }
};

LayerFormat layer_format(const NetworkShape& shape, Layer layer);

/// Both networks of one game, in whole numbers, so that every machine computes exactly the same. A sum wraps
/// round if it overflows, which takes nearly all its weights at one limit.
class Network {
 public:
  static constexpr int kActivationBits = 8;
  static constexpr int kWeightBits = 10;

  /// With all weights 0.
  explicit Network(const NetworkShape& shape) : Network(shape, shape) {}

  /// It may also be given the `later` inputs and outputs that its game has gained, and ignores them.
  Network(NetworkShape shape, const NetworkShape& later);

  const NetworkShape& shape() const { return shape_; }

  std::span<std::int16_t> weights(Layer layer) { return layers_[static_cast<int>(layer)]; }
  std::span<const std::int16_t> weights(Layer layer) const { return layers_[static_cast<int>(layer)]; }

  /// In the steps of `Score`.
  int value(const Features& features) const;

  /// Rates every move of the sketch, in sixteenths of a bit: a move rated 16 higher is twice as likely.
  void policy(const MoveSketch& sketch, int* ratings) const;

 private:
  NetworkShape shape_;
  ZeroedArray<std::int16_t> storage_;
  std::array<std::span<std::int16_t>, kLayers.size()> layers_;
};

/// Throws `InputError` if there is a network and it is for another game.
void require_game(const Network* network, std::string_view game);

/// The bytes of a network file. `read_network` reads them back.
std::string network_bytes(const Network& network);

/// `shape` gives the game and its latest inputs. Throws `InputError` if the bytes are damaged, of a newer
/// format or for another game.
std::shared_ptr<const Network> read_network(std::string_view bytes, const NetworkShape& shape);

/// Sixteen hexadecimal digits that identify a network's weights, or "hand" for null.
std::string network_id(const Network* network);

}  // namespace ringside
