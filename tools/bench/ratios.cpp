#include "tools/bench/ratios.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <functional>

#include "engine/simd.hpp"
#include "tools/bench/kernels.hpp"
#include "tools/cli/interrupt.hpp"
#include "tools/cli/output.hpp"

namespace ringside::bench {
namespace {

constexpr std::size_t kRounds = 5;

using Job = std::function<Work()>;

Ratio measure(Ratio row, const Job& job, const Job& baseline) {
  std::array<double, kRounds> ratios{};
  for (std::size_t round = 0; round < kRounds && !cli::interrupted(); ++round) {
    cli::show_status(fmt::format("{}, {}: round {} of {}", row.game, row.of, round + 1, kRounds));
    const double baseline_rate = baseline().rate();
    ratios[round] = baseline_rate > 0 ? job().rate() / baseline_rate : 0;
  }
  std::ranges::sort(ratios);
  row.ratio = ratios[kRounds / 2];
  return row;
}

Job on_path(bool portable, const Job& job) {
  return [portable, job] {
    const bool before = simd::portable();
    simd::use_portable(portable);
    const Work work = job();
    simd::use_portable(before);
    return work;
  };
}

}  // namespace

std::vector<Ratio> compare_threads(const Workload& workload, int threads) {
  const auto against_one = [&](std::string_view what, const Job& job) {
    return measure({workload.game(), fmt::format("{} {}", threads, what), "1 thread"}, job,
                   [&] { return workload.repeat(1); });
  };
  return {against_one("threads", [&] { return workload.repeat(threads); }),
          against_one("separate searches", [&] { return workload.repeat_apart(threads); })};
}

std::vector<Ratio> compare_simd(const Workload& workload) {
  std::vector<Kernel> kernels = kernels_of(workload.game(), workload.network());
  kernels.push_back({"search", [&] { return workload.repeat(1); }});
  std::vector<Ratio> ratios;
  ratios.reserve(kernels.size());
  for (const Kernel& kernel : kernels) {
    ratios.push_back(measure({workload.game(), "vector " + kernel.name, "portable"},
                             on_path(false, kernel.run), on_path(true, kernel.run)));
  }
  return ratios;
}

}  // namespace ringside::bench
