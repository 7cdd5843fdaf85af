#pragma once

#include <functional>
#include <string>
#include <vector>

#include "tools/web/http.hpp"

namespace ringside::web {

struct ServerSettings {
  std::string address;
  int port = 0;                    ///< 0 for any that is free
  std::vector<std::string> names;  ///< see `Guard`

  std::function<Response(const Request&)> answer;  ///< called on many threads, and may throw
  std::function<void(int port)> on_listening;
};

/// Serves until Ctrl-C. Throws if it cannot listen.
void serve(const ServerSettings& settings);

}  // namespace ringside::web
