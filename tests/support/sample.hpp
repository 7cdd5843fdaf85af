#pragma once

#include <vector>

// Sanitized code is some 15 times slower, and a tenth of a test's cases reaches the same lines.
namespace ringside::test {

#ifdef RINGSIDE_SANITIZED
inline constexpr int kSampleStep = 10;
#else
inline constexpr int kSampleStep = 1;
#endif

/// Whether every case is run, so that a test may count on the rare ones.
inline constexpr bool kAllCases = kSampleStep == 1;

constexpr int sample_size(int cases) { return (cases + kSampleStep - 1) / kSampleStep; }

template <typename Case>
std::vector<Case> sample_of(const std::vector<Case>& cases) {
  std::vector<Case> sample;
  for (std::size_t index = 0; index < cases.size(); index += kSampleStep) sample.push_back(cases[index]);
  return sample;
}

}  // namespace ringside::test
