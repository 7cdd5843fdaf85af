#include "tools/system/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>
#include <algorithm>
#include <atomic>
#include <filesystem>

namespace ringside {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void refuse_to_write(const std::string& path, int error) {
  throw InputError(failure_text("write", path, error));
}

[[noreturn]] void fail_to_write(const std::string& path) {
  throw std::runtime_error(failure_text("write", path, errno));
}

/// A new file beside `path`, which is removed unless it takes that one's place.
class Draft {
 public:
  Draft(const std::string& path, Access access)
      : path_(path), mode_(access == Access::owner ? S_IRUSR | S_IWUSR : DEFFILEMODE) {
    static std::atomic<int> drafts = 0;
    std::error_code unresolved;
    target_ = fs::weakly_canonical(path, unresolved);  // a symbolic link stays one
    if (unresolved) refuse_to_write(path, unresolved.value());
    do {
      draft_ = target_.parent_path() / fmt::format(".ringside-{}-{}.tmp", getpid(), drafts++);
      file_ = Descriptor(open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode_));
    } while (!file_ && errno == EEXIST);
    if (!file_ && errno == ENOSPC) fail_to_write(path);
    if (!file_) refuse_to_write(path, errno);
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() { unlink(draft_.c_str()); }

  void fill(std::string_view bytes) const {
    if (!write_all(file_.get(), bytes) || fsync(file_.get()) != 0) fail_to_write(path_);
  }

  void replace_target() const {
    struct stat old {};
    if (stat(target_.c_str(), &old) == 0) fchmod(file_.get(), old.st_mode & mode_);
    if (rename(draft_.c_str(), target_.c_str()) != 0) fail_to_write(path_);
  }

  /// Returns false if the name is taken.
  bool become_target() const {
    if (link(draft_.c_str(), target_.c_str()) == 0) return true;
    // Some file systems have no links, so there the name is claimed first.
    if (Descriptor(open(target_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode_))) {
      replace_target();
      return true;
    }
    if (errno != EEXIST) refuse_to_write(path_, errno);
    return false;
  }

 private:
  std::string path_;
  mode_t mode_;
  fs::path target_;
  fs::path draft_;
  Descriptor file_;
};

/// Refuses a path that exists and may not be written. Returns whether it is a device, a pipe or a stream,
/// which must be written in place.
bool check_existing(const std::string& path) {
  if (path.empty()) refuse_to_write(path, ENOENT);
  if (stream_named(path)) return true;
  struct stat status {};
  if (stat(path.c_str(), &status) != 0) return false;
  if (S_ISDIR(status.st_mode)) refuse_to_write(path, EISDIR);
  if (::access(path.c_str(), W_OK) != 0) refuse_to_write(path, errno);
  return !S_ISREG(status.st_mode);
}

}  // namespace

TextReader open_text(const std::string& path, std::size_t max_line_bytes) {
  const std::string name = path == "-" ? "standard input" : printable(path);
  const auto file = std::make_shared<Descriptor>(open_to_read(path));
  return {[file, name](std::string& buffer) { return read_more(*file, name, buffer); }, name, max_line_bytes};
}

std::string read_bytes(const std::string& path, std::size_t max_bytes) {
  const Descriptor file = open_to_read(path);
  std::string bytes;
  while (read_more(file, path, bytes)) {
    if (bytes.size() > max_bytes) {
      throw InputError(
          fmt::format("{} is larger than the limit of {}", printable(path), size_text(max_bytes)));
    }
  }
  return bytes;
}

void write_file(const std::string& path, std::string_view bytes, Access access) {
  if (check_existing(path)) {
    if (!write_all(open_to_append(path).get(), bytes)) fail_to_write(path);
    return;
  }
  const Draft draft(path, access);
  draft.fill(bytes);
  draft.replace_target();
}

bool write_new_file(const std::string& path, std::string_view bytes, Access access) {
  if (::access(path.c_str(), F_OK) == 0) return false;
  const Draft draft(path, access);
  draft.fill(bytes);
  return draft.become_target();
}

std::string write_under_new_name(const std::string& folder, std::string_view stem, std::string_view extension,
                                 std::string_view bytes, Access access) {
  if (extension.starts_with('.')) extension.remove_prefix(1);
  for (int number = 1;; ++number) {
    const std::string suffix = number == 1 ? "" : fmt::format("-{}", number);
    std::string path = fs::path(folder) / fmt::format("{}{}.{}", stem, suffix, extension);
    if (write_new_file(path, bytes, access)) return path;
  }
}

void check_writable(const std::string& path) {
  if (!check_existing(path)) const Draft trial(path, Access::owner);
}

bool same_file(const std::string& one, const std::string& other) {
  std::error_code ignored;
  const auto resolved = [&](const std::string& path) {
    return fs::weakly_canonical(fs::absolute(path, ignored), ignored);
  };
  return fs::equivalent(one, other, ignored) || (!resolved(one).empty() && resolved(one) == resolved(other));
}

void make_folder(const std::string& path, Access access) {
  std::error_code error;
  fs::create_directories(path, error);
  if (!error && access == Access::owner) fs::permissions(path, fs::perms::owner_all, error);
  if (error) throw InputError(failure_text("create", path, error.value()));
}

std::vector<std::string> files_in(const std::string& folder, std::string_view extension) {
  std::vector<std::string> paths;
  std::error_code missing;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, missing)) {
    if (entry.path().extension() == extension) paths.push_back(entry.path());
  }
  std::ranges::sort(paths);
  return paths;
}

Descriptor lock_file(const std::string& path) {
  if (check_existing(path)) throw InputError(quote(path) + " is not a regular file");
  while (true) {
    Descriptor file = open_to_append(path);
    lock_descriptor(file, path, IfLocked::wait);
    struct stat locked {};
    struct stat named {};
    if (fstat(file.get(), &locked) != 0) fail_to_write(path);
    // Whoever held the lock may have put another file in its place.
    if (stat(path.c_str(), &named) == 0 && named.st_ino == locked.st_ino) return file;
  }
}

Descriptor lock_folder(const std::string& path, IfLocked if_locked) {
  Descriptor file = open_to_append(path + "/.lock");
  lock_descriptor(file, path, if_locked);
  return file;
}

std::string state_folder() {
  const char* state = std::getenv("XDG_STATE_HOME");
  const char* home = std::getenv("HOME");
  fs::path folder;
  if (state != nullptr && *state == '/') {  // its specification says to ignore a relative path
    folder = fs::path(state) / "ringside";
  } else if (home != nullptr && *home != '\0') {
    folder = fs::path(home) / ".local/state/ringside";
  } else {
    throw InputError("there is no folder for saved games: set XDG_STATE_HOME or HOME");
  }
  make_folder(folder, Access::owner);
  return folder;
}

}  // namespace ringside
