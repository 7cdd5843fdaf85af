#include "tools/system/machine.hpp"

#include <fmt/core.h>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <random>

#include "engine/random.hpp"
#include "search/core/limits.hpp"
#include "search/core/parallel.hpp"
#include "tools/system/files.hpp"

namespace ringside {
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

int usable_cores() {
  const int cores = std::min(available_cores(), cpu_quota().value_or(kMaxThreads));
  const char* allotted = std::getenv("SLURM_CPUS_PER_TASK");  // not every cluster pins its jobs
  if (allotted == nullptr || *allotted == '\0') return cores;
  return std::min<int>(cores, parse_integer(allotted, "SLURM_CPUS_PER_TASK", 1, INT32_MAX));
}

std::uint64_t fresh_seed() {
  constexpr int kSeedBits = 53;
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>()(device) >> (64 - kSeedBits);
}

std::string file_id(const std::string& path) {
  const Descriptor file = open_to_read(path);
  std::uint64_t hash = 0;
  for (std::string chunk; read_more(file, path, chunk); chunk.clear()) hash = combine(hash, hash_text(chunk));
  return fmt::format("{:016x}", hash);
}

const std::string& program_id() {
  static const std::string id = file_id("/proc/self/exe");
  return id;
}

}  // namespace ringside
