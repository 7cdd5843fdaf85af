#include "tools/cli/progress.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <optional>

#include "tools/cli/format.hpp"
#include "tools/cli/interrupt.hpp"
#include "tools/cli/output.hpp"

namespace ringside::cli {
namespace {

constexpr std::chrono::milliseconds kRedrawInterval{100};
constexpr std::chrono::milliseconds kLogInterval{10'000};
constexpr std::uint64_t kBarWidth = 20;

std::string bar(std::uint64_t done, std::uint64_t total) {
  const std::uint64_t filled = total == 0 ? kBarWidth : kBarWidth * std::min(done, total) / total;
  return '[' + std::string(filled, '#') + std::string(kBarWidth - filled, '-') + "] ";
}

}  // namespace

ProgressBar::ProgressBar(std::string unit, std::uint64_t total, std::uint64_t already_done)
    : unit_(std::move(unit)),
      total_(total),
      already_done_(already_done),
      start_(std::chrono::steady_clock::now()),
      last_shown_(errors_are_terminal() ? start_ - kRedrawInterval : start_) {
  update(already_done);
}

ProgressBar::~ProgressBar() { show_status(""); }

void ProgressBar::update(std::uint64_t done, std::string_view remark, std::string_view above) {
  const std::lock_guard lock(mutex_);
  const Time now = std::chrono::steady_clock::now();
  if (now - last_shown_ < (errors_are_terminal() ? kRedrawInterval : kLogInterval)) return;
  last_shown_ = now;

  std::string text = fmt::format("{}/{} {}", count_text(done), count_text(total_), unit_);
  if (done > already_done_ && done < total_) {
    const double seconds = std::chrono::duration<double>(now - start_).count();
    const double seconds_each = seconds / static_cast<double>(done - already_done_);
    text += fmt::format(", {} left", duration_text(seconds_each * static_cast<double>(total_ - done)));
  }
  if (!remark.empty()) text += fmt::format(", {}", remark);
  if (errors_are_terminal()) {
    show_status(std::string(above) + bar(done, total_) + text);
  } else {
    note(text);
  }
}

Control terminal_control() {
  struct Shown {
    std::mutex mutex;
    std::string unit;
    std::optional<ProgressBar> bar;
  };
  const auto progress = [shown = std::make_shared<Shown>()](const Progress& step) {
    const std::lock_guard lock(shown->mutex);
    if (shown->unit != step.unit) shown->bar.emplace(shown->unit = step.unit, step.total, step.done);
    shown->bar->update(step.done, step.remark);
  };
  return {interrupted, progress, warn};
}

}  // namespace ringside::cli
