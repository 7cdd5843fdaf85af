#pragma once

#include <string>
#include <string_view>

namespace ringside::test {

/// A new, empty folder that is removed with all it holds.
class TempFolder {
 public:
  TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;
  ~TempFolder();

  const std::string& path() const { return path_; }
  std::string file(std::string_view name) const;

  /// Returns the file's path.
  std::string write(std::string_view name, std::string_view bytes) const;

 private:
  std::string path_;
};

/// Throws if the file cannot be read.
std::string read_file(const std::string& path);

}  // namespace ringside::test
