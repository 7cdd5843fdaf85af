#include "tools/cli/output.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <mutex>
#include <stdexcept>
#include <string>
#include <system_error>

#include "tools/io/descriptor.hpp"
#include "tools/io/json.hpp"

namespace ringside::cli {
namespace {

constexpr std::string_view kClearLine = "\r\x1B[K";
constexpr std::size_t kUsualColumns = 80;

std::mutex output_mutex;
bool status_shown = false;

bool is_screen(int descriptor) {
  const char* kind = std::getenv("TERM");
  return isatty(descriptor) == 1 && (kind == nullptr || std::string_view(kind) != "dumb");
}

void clear_status() {
  if (std::exchange(status_shown, false)) io::write_all(STDERR_FILENO, kClearLine);
}

/// A status that wrapped could not be cleared.
std::string_view fit_to_screen(std::string_view text) {
  winsize size{};
  const bool known = ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
  std::size_t columns_left = known ? size.ws_col : kUsualColumns;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool begins_character = (text[at] & 0xC0) != 0x80;
    if (begins_character && --columns_left == 0) return text.substr(0, at);
  }
  return text;
}

}  // namespace

void print(std::string_view text) {
  const std::lock_guard lock(output_mutex);
  if (status_shown && output_is_terminal()) clear_status();
  if (!io::write_all(STDOUT_FILENO, text)) {
    throw std::system_error(errno, std::generic_category(), "cannot write to standard output");
  }
}

void print_line(std::string_view text) { print(std::string(text) + '\n'); }

void print_json(const nlohmann::ordered_json& json) { print_line(io::json_text(json)); }

void note(std::string_view text) {
  const std::lock_guard lock(output_mutex);
  clear_status();
  io::write_all(STDERR_FILENO, std::string(text) + '\n');
}

void warn(std::string_view text) { note("ringside: " + std::string(text)); }

void show_status(std::string_view text) {
  if (!errors_are_terminal()) return;
  const std::lock_guard lock(output_mutex);
  if (text.empty()) return clear_status();
  io::write_all(STDERR_FILENO, std::string(kClearLine).append(fit_to_screen(text)));
  status_shown = true;
}

bool output_is_terminal() {
  static const bool terminal = is_screen(STDOUT_FILENO);
  return terminal;
}

bool errors_are_terminal() {
  static const bool terminal = is_screen(STDERR_FILENO);
  return terminal;
}

}  // namespace ringside::cli
