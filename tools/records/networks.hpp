#pragma once

#include <memory>
#include <string>

#include "search/network/network.hpp"

namespace ringside {

/// Whether `name` is a path, and not empty or "hand".
bool names_network_file(std::string_view name);

/// The built-in network for an empty `name`, null for "hand", and otherwise the network in that file.
std::shared_ptr<const Network> load_network(const std::string& name, std::string_view game);

}  // namespace ringside
