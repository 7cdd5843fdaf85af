#include "tools/cli/cpu_quota.hpp"

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <fstream>

#include "search/core/limits.hpp"

namespace ringside::cli {
namespace {

namespace fs = std::filesystem;

std::optional<int> quota_of(const fs::path& group) {
  double quota = 0;
  double period = 0;
  if (!(std::ifstream(group / "cpu.max") >> quota >> period)) {
    std::ifstream(group / "cpu.cfs_quota_us") >> quota;
    std::ifstream(group / "cpu.cfs_period_us") >> period;
  }
  if (quota <= 0 || period <= 0) return std::nullopt;
  return static_cast<int>(std::min<double>(std::ceil(quota / period), kMaxThreads));
}

}  // namespace

std::optional<int> cpu_quota(const std::string& root) {
  std::optional<int> least;
  std::ifstream memberships(root + "/proc/self/cgroup");
  std::string number;
  std::string controllers;
  std::string path;
  while (std::getline(memberships, number, ':') && std::getline(memberships, controllers, ':') &&
         std::getline(memberships, path)) {
    if (!controllers.empty() && (',' + controllers + ',').find(",cpu,") == std::string::npos) continue;
    // A limit on any enclosing group holds too.
    fs::path group = fs::path(root + "/sys/fs/cgroup") / controllers;
    for (const fs::path& part : fs::path(path)) {
      group /= part.relative_path();
      if (const auto quota = quota_of(group)) least = std::min(*quota, least.value_or(*quota));
    }
  }
  return least;
}

}  // namespace ringside::cli
