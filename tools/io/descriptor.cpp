#include "tools/io/descriptor.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/file.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

#include "engine/error.hpp"
#include "engine/text.hpp"

namespace ringside::io {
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

void lock(const Descriptor& file, std::string_view path) {
  // Some cluster file systems have no locks at all, so other errors pass.
  if (flock(file.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw InputError(printable(path) + " is in use: another run is writing to it");
  }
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

}  // namespace ringside::io
