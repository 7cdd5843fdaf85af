#include "tools/record/game_file_writer.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "tools/io/json.hpp"

namespace ringside {

GameFileWriter::GameFileWriter(const std::string& path) : path_(path) {
  struct stat status {};
  const bool is_file = stat(path.c_str(), &status) != 0 || S_ISREG(status.st_mode);
  constexpr mode_t kForEveryone = 0666;
  const int access = is_file ? O_RDWR : O_WRONLY;
  file_ = io::Descriptor(open(path.c_str(), access | O_CREAT | O_APPEND | O_CLOEXEC, kForEveryone));
  if (!file_) throw InputError(io::failure_text("write", path, errno));
  if (is_file) io::lock(file_, path);
}

std::uint64_t GameFileWriter::size() const {
  struct stat status {};
  return fstat(file_.get(), &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : 0;
}

void GameFileWriter::truncate(std::uint64_t bytes) {
  if (size() > bytes && ftruncate(file_.get(), static_cast<off_t>(bytes)) != 0) {
    throw std::runtime_error(io::failure_text("write", path_, errno));
  }
}

void GameFileWriter::check_encoding() const {
  std::array<char, 4> start{};
  if (pread(file_.get(), start.data(), start.size(), 0) != std::ssize(start)) return;
  if (std::ranges::count(start, '\0') > 0) {
    throw InputError("cannot add games to " + path_ + ": save it as UTF-8 first");
  }
}

bool GameFileWriter::ends_inside_a_line() const {
  char last = '\n';
  return size() > 0 && pread(file_.get(), &last, 1, static_cast<off_t>(size() - 1)) == 1 && last != '\n';
}

void GameFileWriter::append(const GameRecord& record) {
  std::string line = io::json_text(record_json(record)) + '\n';
  const std::lock_guard lock(mutex_);
  if (ends_inside_a_line()) line.insert(0, "\n");
  const std::uint64_t size_before = size();
  if (io::write_all(file_.get(), line)) return;
  const std::string message = io::failure_text("write", path_, errno);
  truncate(size_before);
  throw std::runtime_error(message);
}

}  // namespace ringside
