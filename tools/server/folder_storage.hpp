#pragma once

#include <algorithm>
#include <filesystem>
#include <map>

#include "tools/api/host.hpp"
#include "tools/system/files.hpp"

namespace ringside {

/// Each game is a private file of its own, so a restart loses nothing and servers may share the folder.
class FolderStorage : public Storage {
 public:
  explicit FolderStorage(std::string folder) : folder_(std::move(folder)) {
    make_folder(folder_, Access::owner);
  }

  std::vector<Id> ids() const override {
    std::multimap<std::filesystem::file_time_type, Id, std::greater<>> by_time;
    for (const std::filesystem::path path : files_in(folder_, kExtension)) {
      std::error_code gone;
      if (const auto id = parse_id(path.stem().string())) by_time.emplace(last_write_time(path, gone), *id);
    }
    std::vector<Id> newest_first(by_time.size());
    std::ranges::transform(by_time, newest_first.begin(), [](const auto& file) { return file.second; });
    return newest_first;
  }

  std::optional<std::string> read(Id id) const override {
    if (!std::filesystem::exists(path_of(id))) return std::nullopt;
    return read_bytes(path_of(id), kMaxTextBytes);
  }

  void write(Id id, const std::string& text) override {
    in_folder([&] { write_file(path_of(id), text, Access::owner); });
  }

  bool remove(Id id) override { return std::filesystem::remove(path_of(id)); }

  void exclusively(const std::function<void()>& action) override {
    Descriptor lock;
    in_folder([&] { lock = lock_folder(folder_, IfLocked::wait); });
    action();
  }

 private:
  static constexpr const char* kExtension = ".jsonl";

  std::string path_of(Id id) const { return folder_ + '/' + id_text(id) + kExtension; }

  /// The folder may have been removed, and what goes wrong in it is not the request's fault.
  void in_folder(const std::function<void()>& action) const {
    try {
      make_folder(folder_, Access::owner);
      action();
    } catch (const InputError& error) {
      throw std::runtime_error(error.what());
    }
  }

  std::string folder_;
};

}  // namespace ringside
