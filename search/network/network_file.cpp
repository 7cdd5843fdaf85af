// A network file is a header of text lines, an empty line, and then the weights of each layer in the order
// of `kLayers`, as 16-bit numbers with the low byte first.

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <map>

#include "engine/error.hpp"
#include "engine/text.hpp"
#include "search/network/network.hpp"

namespace ringside {
namespace {

constexpr std::string_view kMagic = "ringside-network";
constexpr int kFormat = 1;
constexpr std::size_t kMaxHeaderBytes = 1024;

using Header = std::map<std::string, std::vector<std::string>, std::less<>>;

[[noreturn]] void damaged(const std::string& cause) { throw InputError("the network is damaged: " + cause); }

Header parse_header(std::string_view text) {
  Header header;
  for (const std::string& line : split(text, "\n")) {
    const std::vector<std::string> words = split(line, " ");
    if (!words.empty()) header[words.front()].assign(words.begin() + 1, words.end());
  }
  return header;
}

const std::string& word(const Header& header, std::string_view name, std::size_t index = 0) {
  const auto line = header.find(name);
  if (line == header.end() || index >= line->second.size()) {
    damaged("its header has no whole line " + quote(name));
  }
  return line->second[index];
}

int number(const Header& header, std::string_view name, std::size_t index = 0) {
  const std::string& text = word(header, name, index);
  int value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || end != text.data() + text.size()) {
    damaged(quote(text) + " in its header line " + quote(name) + " is not a number");
  }
  return value;
}

NetworkShape parse_shape(const Header& header, const NetworkShape& latest) {
  if (const int format = number(header, kMagic); format != kFormat) {
    if (format < 1) damaged("there is no format " + std::to_string(format));
    throw InputError("the network has format " + std::to_string(format) +
                     ", which is newer than this program's " + std::to_string(kFormat));
  }
  if (word(header, "game") != latest.game) {
    throw InputError("the network is for " + quote(word(header, "game")) + ", not for " + latest.game);
  }
  // A name ends in a digit, which rises as inputs and outputs are added after the earlier ones.
  const std::string& inputs = word(header, "inputs");
  if (inputs.size() != latest.inputs.size() || inputs > latest.inputs ||
      !latest.inputs.starts_with(inputs.substr(0, inputs.size() - 1))) {
    throw InputError("the network has the inputs " + quote(inputs) + ", which this program does not know");
  }
  NetworkShape shape{.game = latest.game,
                     .inputs = inputs,
                     .value_inputs = number(header, "value", 0),
                     .policy_inputs = number(header, "policy", 0),
                     .policy_outputs = number(header, "policy", 2),
                     .value_width = number(header, "value", 1),
                     .head_width = number(header, "value", 2),
                     .policy_width = number(header, "policy", 1)};
  const auto fits = [&](int NetworkShape::*count) {
    return inputs == latest.inputs ? shape.*count == latest.*count
                                   : shape.*count > 0 && shape.*count <= latest.*count;
  };
  if (!shape.widths_allowed() || number(header, "value", 3) != 1 || !fits(&NetworkShape::value_inputs) ||
      !fits(&NetworkShape::policy_inputs) || !fits(&NetworkShape::policy_outputs)) {
    damaged("its layers have impossible sizes");
  }
  return shape;
}

void parse_weights(std::string_view bytes, Network& network) {
  for (const Layer layer : kLayers) {
    const std::span<std::int16_t> weights = network.weights(layer);
    if (bytes.size() < 2 * weights.size()) damaged("it ends too soon");
    int largest = 0;
    for (std::size_t i = 0; i < weights.size(); ++i) {
      weights[i] = static_cast<std::int16_t>(static_cast<unsigned char>(bytes[2 * i]) |
                                             static_cast<unsigned char>(bytes[2 * i + 1]) << 8);
      largest = std::max(largest, std::abs(weights[i]));
    }
    if (largest > layer_format(network.shape(), layer).limit) damaged("a weight is out of range");
    bytes.remove_prefix(2 * weights.size());
  }
  if (!bytes.empty()) damaged("it goes on after its last weight");
}

std::string numbers(std::initializer_list<int> values) {
  std::string text;
  for (const int value : values) text.append(" ").append(std::to_string(value));
  return text;
}

}  // namespace

std::string network_id(const Network* network) {
  if (network == nullptr) return "hand";
  std::uint64_t hash = 0;
  for (const Layer layer : kLayers) {
    for (const std::int16_t weight : network->weights(layer)) {
      hash = (hash + static_cast<std::uint16_t>(weight)) * 0x9E3779B97F4A7C15;
    }
    hash = combine(hash, network->weights(layer).size());
  }
  std::string digits(16, '0');
  for (char& digit : digits) digit = "0123456789abcdef"[(hash = std::rotl(hash, 4)) & 15];
  return digits;
}

std::string network_bytes(const Network& network) {
  const NetworkShape& shape = network.shape();
  std::string bytes = std::string(kMagic) + numbers({kFormat}) + "\ngame " + shape.game + "\ninputs " +
                      shape.inputs + "\nvalue" +
                      numbers({shape.value_inputs, shape.value_width, shape.head_width, 1}) + "\npolicy" +
                      numbers({shape.policy_inputs, shape.policy_width, shape.policy_outputs}) + "\nid " +
                      network_id(&network) + "\n\n";
  for (const Layer layer : kLayers) {
    for (const std::int16_t weight : network.weights(layer)) {
      bytes += static_cast<char>(weight & 0xFF);
      bytes += static_cast<char>(weight >> 8);
    }
  }
  return bytes;
}

std::shared_ptr<const Network> read_network(std::string_view bytes, const NetworkShape& shape) {
  if (!bytes.starts_with(kMagic)) throw InputError("this is not a Ringside network file");
  const std::size_t header_end = bytes.substr(0, kMaxHeaderBytes).find("\n\n");
  if (header_end == std::string_view::npos) damaged("its header does not end");
  const Header header = parse_header(bytes.substr(0, header_end));
  auto network = std::make_shared<Network>(parse_shape(header, shape), shape);
  parse_weights(bytes.substr(header_end + 2), *network);
  if (network_id(network.get()) != word(header, "id")) damaged("its weights do not match its id");
  return network;
}

}  // namespace ringside
