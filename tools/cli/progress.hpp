#pragma once

#include <chrono>
#include <cstdint>
#include <mutex>
#include <string>
#include <string_view>

#include "search/core/control.hpp"

namespace ringside::cli {

/// Progress on standard error, with the time left: a bar that is redrawn on a terminal, and a line every
/// ten seconds in a log. Any thread may update it, as often as it likes.
class ProgressBar {
 public:
  /// `unit` is a plural such as "games". What is `already_done` does not count towards the speed.
  ProgressBar(std::string unit, std::uint64_t total, std::uint64_t already_done = 0);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  /// On a terminal, the whole lines of `above` are shown over the bar.
  void update(std::uint64_t done, std::string_view remark = "", std::string_view above = "");

 private:
  using Time = std::chrono::steady_clock::time_point;

  std::string unit_;
  std::uint64_t total_;
  std::uint64_t already_done_;
  Time start_;
  Time last_shown_;
  std::mutex mutex_;
};

/// Stops at Ctrl-C, and shows progress and warnings on standard error.
Control terminal_control();

}  // namespace ringside::cli
