#pragma once

#include <functional>
#include <string>
#include <vector>

#include "tools/api/api.hpp"

namespace ringside {

struct ServerSettings {
  std::string address;
  int port = 0;                    ///< 0 for any that is free
  std::vector<std::string> names;  ///< see `HostGuard`

  std::function<void(int port)> on_listening;
};

/// Serves the page and the API until Ctrl-C. Throws if it cannot listen.
void serve(const Api& api, const ServerSettings& settings);

}  // namespace ringside
