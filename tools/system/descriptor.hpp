#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace ringside {

/// Owns a file descriptor. A negative number is none.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  int get() const { return number_; }
  explicit operator bool() const { return number_ >= 0; }

 private:
  int number_;
};

/// "cannot read 'games.jsonl': No such file or directory", for an `errno` value.
std::string failure_text(std::string_view action, std::string_view path, int error);

/// The path "-" is standard input. Throws `InputError`.
Descriptor open_to_read(const std::string& path);

/// Opens a file to add to, and creates it if need be. Throws `InputError`.
Descriptor open_to_append(const std::string& path);

/// The descriptor of this process that a path such as /dev/stdout or /dev/fd/3 stands for. What is behind it
/// belongs to the caller's shell, so it is only ever added to.
std::optional<int> stream_named(const std::string& path);

enum class IfLocked : std::uint8_t { refuse, wait };

/// Keeps other processes from locking the file until the descriptor is closed or this process ends, however
/// it ends. NFS needs the file to be open for writing. Throws an `InputError` with the `name`.
void lock_descriptor(const Descriptor& file, std::string_view name, IfLocked if_locked = IfLocked::refuse);

/// Appends the next bytes to `buffer`. Returns false at the end, or if a signal cut the wait short.
/// Throws an `InputError` with the file's `name`.
bool read_more(const Descriptor& file, std::string_view name, std::string& buffer);

/// Returns false, with `errno` set, if not everything could be written.
bool write_all(int descriptor, std::string_view bytes);

}  // namespace ringside
