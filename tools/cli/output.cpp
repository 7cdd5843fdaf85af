#include "tools/cli/output.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <mutex>
#include <stdexcept>
#include <string>
#include <system_error>
#include <vector>

#include "engine/text.hpp"
#include "tools/io/descriptor.hpp"
#include "tools/io/json.hpp"

namespace ringside::cli {
namespace {

constexpr std::string_view kClearLine = "\r\x1B[K";
constexpr std::string_view kLineUp = "\x1B[A";
constexpr winsize kUsualScreen = {.ws_row = 24, .ws_col = 80};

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
  if (status_lines > 0) io::write_all(STDERR_FILENO, erasure());
  status_lines = 0;
}

/// Drops the characters that would reach the last column, and keeps every change of style.
std::string fit_to_width(std::string_view line, std::size_t columns) {
  std::string fitted;
  std::size_t width = 0;
  bool in_style = false;
  for (const char byte : line) {
    in_style |= byte == '\x1B';
    const bool begins_character = !in_style && (byte & 0xC0) != 0x80;
    width += begins_character;
    if (in_style || width < columns) fitted += byte;
    in_style &= byte != 'm';
  }
  return fitted;
}

/// A status that wrapped or scrolled could not be cleared. One that is too tall keeps its last line.
std::vector<std::string> fit_to_screen(std::string_view text) {
  winsize size{};
  if (ioctl(STDERR_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0)
    size = kUsualScreen;
  std::vector<std::string> lines;
  for (std::size_t begin = 0, end = 0; end != std::string_view::npos; begin = end + 1) {
    end = text.find('\n', begin);
    if (lines.size() == size.ws_row) lines.pop_back();
    lines.push_back(fit_to_width(text.substr(begin, end - begin), size.ws_col));
  }
  return lines;
}

}  // namespace

void print(std::string_view text) {
  const std::lock_guard lock(output_mutex);
  if (status_lines > 0 && output_is_terminal()) clear_status();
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
  const std::vector<std::string> lines = fit_to_screen(text);
  io::write_all(STDERR_FILENO, erasure() + join(lines, "\n"));
  status_lines = static_cast<int>(lines.size());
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
