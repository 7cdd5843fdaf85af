#include "tools/cli/output.hpp"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include <mutex>

#include "engine/text.hpp"
#include "tools/support/stopwatch.hpp"
#include "tools/support/text.hpp"
#include "tools/system/descriptor.hpp"
#include "tools/system/signals.hpp"

namespace ringside {
namespace {

constexpr std::string_view kClearLine = "\r\x1B[K";
constexpr std::string_view kLineUp = "\x1B[A";
constexpr std::string_view kWrapOff = "\x1B[?7l";
constexpr std::string_view kWrapOn = "\x1B[?7h";
constexpr int kUsualRows = 24;

std::mutex output_mutex;
int status_lines = 0;

bool is_screen(int descriptor) {
  const char* kind = std::getenv("TERM");
  return isatty(descriptor) == 1 && (kind == nullptr || std::string_view(kind) != "dumb");
}

/// Moves to where the status began and erases it.
std::string erasure() {
  std::string codes(kClearLine);
  for (int line = 1; line < status_lines; ++line) codes.append(kLineUp).append(kClearLine);
  return codes;
}

void clear_status() {
  if (status_lines > 0) write_all(STDERR_FILENO, erasure());
  status_lines = 0;
}

/// A status that wrapped or scrolled could not be cleared. One that is too tall keeps its last line.
std::vector<std::string> fit_to_screen(std::string_view text) {
  winsize size{};
  if (ioctl(STDERR_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_row == 0) size.ws_row = kUsualRows;
  std::vector<std::string> lines;
  for (std::size_t begin = 0, end = 0; end != std::string_view::npos; begin = end + 1) {
    end = text.find('\n', begin);
    if (lines.size() == size.ws_row) lines.pop_back();
    lines.emplace_back(text.substr(begin, end - begin));
  }
  return lines;
}

std::string as_shown(std::string_view text) { return use_colour() ? std::string(text) : unpainted(text); }

class ProgressBar {
 public:
  explicit ProgressBar(std::function<std::string()> above) : above_(std::move(above)) {}
  ~ProgressBar() { show_status(""); }

  void update(const Progress& step) {
    const std::lock_guard lock(mutex_);
    if (unit_ != step.unit || total_ != step.total || step.done < done_before_) begin(step);
    const double seconds = stopwatch_.seconds();
    if (seconds < due_) return;
    due_ = seconds + (errors_are_terminal() ? kRedrawSeconds : kLogSeconds);

    std::string text = fmt::format("{}/{} {}", count_text(step.done), count_text(step.total), step.unit);
    if (step.done > done_before_ && step.done < step.total) {
      const double each = seconds / static_cast<double>(step.done - done_before_);
      text += fmt::format(", {} left", duration_text(each * static_cast<double>(step.total - step.done)));
    }
    if (!step.remark.empty()) text += fmt::format(", {}", step.remark);
    if (!errors_are_terminal()) return note(text);
    const std::uint64_t filled = step.done >= step.total ? kWidth : kWidth * step.done / step.total;
    show_status(
        fmt::format("{}[{:-<{}}] {}", above_ ? above_() : "", std::string(filled, '#'), kWidth, text));
  }

 private:
  static constexpr double kRedrawSeconds = 0.1;
  static constexpr std::uint64_t kWidth = 20;

  void begin(const Progress& step) {
    unit_ = step.unit;
    total_ = step.total;
    done_before_ = step.done;
    stopwatch_ = {};
    due_ = errors_are_terminal() ? 0 : kLogSeconds;
  }

  std::function<std::string()> above_;
  std::mutex mutex_;
  std::string unit_;
  std::uint64_t total_ = 0;
  std::uint64_t done_before_ = 0;
  Stopwatch stopwatch_;
  double due_ = 0;
};

}  // namespace

void print(std::string_view text) {
  const std::lock_guard lock(output_mutex);
  if (status_lines > 0 && output_is_terminal()) clear_status();
  if (!write_all(STDOUT_FILENO, as_shown(text))) {
    throw std::system_error(errno, std::generic_category(), "cannot write to standard output");
  }
}

void print_line(std::string_view text) { print(std::string(text) + '\n'); }

void print_json(const Json& json) { print_line(json_text(json)); }

void note(std::string_view text) {
  const std::lock_guard lock(output_mutex);
  clear_status();
  write_all(STDERR_FILENO, unpainted(text) + '\n');
}

void warn(std::string_view text) { note("ringside: " + printable(text)); }

void show_status(std::string_view text) {
  if (!errors_are_terminal()) return;
  const std::lock_guard lock(output_mutex);
  if (text.empty()) return clear_status();
  const std::vector<std::string> lines = fit_to_screen(as_shown(text));
  write_all(STDERR_FILENO, fmt::format("{}{}{}{}", erasure(), kWrapOff, join(lines, "\n"), kWrapOn));
  status_lines = static_cast<int>(lines.size());
}

Control terminal_control(std::function<std::string()> above) {
  const auto bar = std::make_shared<ProgressBar>(std::move(above));
  return {interrupted, [bar](const Progress& step) { bar->update(step); }, warn};
}

bool use_colour() {
  const char* refusal = std::getenv("NO_COLOR");
  return output_is_terminal() && (refusal == nullptr || *refusal == '\0');
}

bool output_is_terminal() {
  static const bool terminal = is_screen(STDOUT_FILENO);
  return terminal;
}

bool errors_are_terminal() {
  static const bool terminal = is_screen(STDERR_FILENO);
  return terminal;
}

}  // namespace ringside
