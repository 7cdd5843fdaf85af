#pragma once

#include <cstdint>
#include <mutex>
#include <string>

#include "tools/io/descriptor.hpp"
#include "tools/record/game_record.hpp"

namespace ringside {

/// Adds games to a file, each as one whole line, and keeps other writers out for as long as it lives.
class GameFileWriter {
 public:
  /// Creates the file if there is none, and changes nothing in one that exists. Throws `InputError` if it
  /// cannot be opened or has another writer.
  explicit GameFileWriter(const std::string& path);

  /// In bytes; 0 for a pipe or a device.
  std::uint64_t size() const;

  /// Keeps the first `bytes` bytes.
  void truncate(std::uint64_t bytes);

  /// Throws `InputError` if the file is in an encoding that our lines would not fit into.
  void check_encoding() const;

  /// From any thread. If the line cannot be written whole, as on a full disk, none of it stays and this
  /// throws `std::runtime_error`.
  void append(const GameRecord& record);

 private:
  bool ends_inside_a_line() const;

  std::string path_;
  io::Descriptor file_;
  std::mutex mutex_;
};

}  // namespace ringside
