#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace ringside {

/// Says whether the work should end. It is polled, so that a signal, a deadline or a message can stand
/// behind it. An empty one never says so.
using StopToken = std::function<bool()>;

struct Progress {
  std::string_view unit;  ///< a plural such as "games"; another one means another step of the job
  std::uint64_t done = 0;
  std::uint64_t total = 0;
  std::string_view remark;
};

/// How a caller stops a long job and follows it. Any of the job's threads may call these.
struct Control {
  StopToken stop = [] { return false; };
  std::function<void(const Progress&)> progress = [](const Progress& /*progress*/) {};
  std::function<void(const std::string&)> warn = [](const std::string& /*warning*/) {};
};

}  // namespace ringside
