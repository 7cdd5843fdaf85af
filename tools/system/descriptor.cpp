#include "tools/system/descriptor.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/param.h>
#include <sys/stat.h>
#include <unistd.h>
#include <array>
#include <filesystem>

#include "engine/error.hpp"
#include "engine/text.hpp"

namespace ringside {
namespace {

constexpr std::size_t kChunkBytes = std::size_t{1} << 16;

/// For a descriptor that another program left non-blocking.
bool wait_until_ready(int descriptor, short event) {
  pollfd request{descriptor, event, 0};
  return poll(&request, 1, -1) > 0;
}

}  // namespace

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

std::string failure_text(std::string_view action, std::string_view path, int error) {
  return fmt::format("cannot {} '{}': {}", action, printable(path), std::generic_category().message(error));
}

Descriptor open_to_read(const std::string& path) {
  Descriptor file(path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                              : open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) throw InputError(failure_text("read", path, errno));
  return file;
}

Descriptor open_to_append(const std::string& path) {
  const auto stream = stream_named(path);
  Descriptor file(stream ? fcntl(*stream, F_DUPFD_CLOEXEC, 0)
                         : open(path.c_str(), O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, DEFFILEMODE));
  if (!file) throw InputError(failure_text("write", path, errno));
  return file;
}

std::optional<int> stream_named(const std::string& path) {
  namespace fs = std::filesystem;
  std::error_code no_link;
  fs::path link = fs::absolute(path, no_link);
  for (int step = 0; step < MAXSYMLINKS && fs::is_symlink(link, no_link); ++step) {
    if (fs::equivalent(link.parent_path(), "/proc/self/fd", no_link)) return std::stoi(link.filename());
    link = link.parent_path() / fs::read_symlink(link, no_link);
  }
  return std::nullopt;
}

void lock_descriptor(const Descriptor& file, std::string_view name, IfLocked if_locked) {
  if (flock(file.get(), if_locked == IfLocked::wait ? LOCK_EX : LOCK_EX | LOCK_NB) == 0) return;
  throw InputError(errno == EWOULDBLOCK ? printable(name) + " is in use: another run is writing to it"
                                        : failure_text("lock", name, errno));
}

bool read_more(const Descriptor& file, std::string_view name, std::string& buffer) {
  std::array<char, kChunkBytes> chunk;
  ssize_t count = 0;
  do {
    count = read(file.get(), chunk.data(), chunk.size());
  } while (count < 0 && errno == EAGAIN && wait_until_ready(file.get(), POLLIN));
  if (count < 0 && errno != EINTR) throw InputError(failure_text("read", name, errno));
  if (count <= 0) return false;
  buffer.append(chunk.data(), static_cast<std::size_t>(count));
  return true;
}

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(descriptor, bytes.data(), bytes.size());
    if (count >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(count));
    } else if (errno == EAGAIN) {
      wait_until_ready(descriptor, POLLOUT);
    } else if (errno != EINTR) {
      return false;
    }
  }
  return true;
}

}  // namespace ringside
