#pragma once

#include <string>
#include <string_view>
#include <utility>

namespace ringside::io {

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

/// Keeps other runs from locking the file or folder until the descriptor is closed or the process ends,
/// however that ends. Throws `InputError` if another has it.
void lock(const Descriptor& file, std::string_view path);

/// Appends the next bytes to `buffer`. Returns false at the end, or if a signal cut the wait short.
/// Throws an `InputError` with the file's `name`.
bool read_more(const Descriptor& file, std::string_view name, std::string& buffer);

/// Returns false, with `errno` set, if not everything could be written.
bool write_all(int descriptor, std::string_view bytes);

}  // namespace ringside::io
