#include "tools/server/folder_storage.hpp"

#include <algorithm>
#include <filesystem>

#include "tools/system/files.hpp"

namespace ringside {
namespace {

constexpr std::string_view kStoredExtension = ".jsonl";

/// The folder may have been removed, and what goes wrong in it is not the request's fault.
auto in_folder(const std::string& folder, const auto& action) {
  try {
    make_folder(folder, Access::owner);
    return action();
  } catch (const InputError& error) {
    throw std::runtime_error(error.what());
  }
}

}  // namespace

FolderStorage::FolderStorage(std::string folder) : folder_(std::move(folder)) {
  make_folder(folder_, Access::owner);
}

std::string FolderStorage::path_of(Id id) const {
  return folder_ + '/' + id_text(id) + std::string(kStoredExtension);
}

std::vector<Id> FolderStorage::ids() const {
  std::multimap<std::filesystem::file_time_type, Id, std::greater<>> by_time;
  for (const std::filesystem::path path : files_in(folder_, kStoredExtension)) {
    std::error_code gone;
    if (const auto id = parse_id(path.stem().string())) by_time.emplace(last_write_time(path, gone), *id);
  }
  std::vector<Id> newest_first(by_time.size());
  std::ranges::transform(by_time, newest_first.begin(), [](const auto& file) { return file.second; });
  return newest_first;
}

std::optional<std::string> FolderStorage::read(Id id) const {
  if (!std::filesystem::exists(path_of(id))) return std::nullopt;
  return read_bytes(path_of(id), kMaxTextBytes);
}

void FolderStorage::write(Id id, const std::string& text) {
  in_folder(folder_, [&] { write_file(path_of(id), text, Access::owner); });
}

bool FolderStorage::remove(Id id) { return std::filesystem::remove(path_of(id)); }

void FolderStorage::exclusively(const std::function<void()>& action) {
  const Descriptor lock = in_folder(folder_, [&] { return lock_folder(folder_, IfLocked::wait); });
  action();
}

}  // namespace ringside
