#include "tools/system/job.hpp"

#include <fmt/core.h>
#include <filesystem>

#include "tools/system/files.hpp"

namespace ringside {

void check_same_job(const Json& stored, const Json& asked) {
  for (const auto& [name, wanted] : asked.items()) {
    const Json found = stored.value(name, Json());
    if (!wanted.is_null() && !found.is_null() && found != wanted) {
      throw InputError(fmt::format("cannot resume with different settings: its {} is {}, not {}", name,
                                   json_text(found), json_text(wanted)));
    }
  }
}

bool JobFolder::has_begun() const { return has(manifest_name_); }

void JobFolder::open(const Json& fresh, const Json& asked) {
  Json manifest = {{"format", format_}};
  manifest.update(fresh);
  make_folder(folder_);
  write_new_file(manifest_path(), manifest.dump(1) + '\n');
  read(asked);
}

void JobFolder::lock() {
  lock_ = lock_folder(folder_);
  read(Json::object());
}

void JobFolder::read(const Json& asked) {
  manifest_ =
      read_json(open_text(manifest_path(), kMaxTextBytes), kMaxTextBytes, [&](const std::string& text) {
        Json stored = Json::parse(text);
        Fields(stored, "a job's record").check_format(format_);
        check_same_job(stored, asked);
        return stored;
      });
}

void JobFolder::update(const Json& fields) {
  manifest_.update(fields);
  store(manifest_name_, manifest_.dump(1) + '\n');
}

std::string JobFolder::path(std::string_view name) const { return std::filesystem::path(folder_) / name; }

bool JobFolder::has(std::string_view name) const {
  std::error_code unreadable;
  return std::filesystem::exists(path(name), unreadable);
}

void JobFolder::store(std::string_view name, std::string_view bytes) const {
  make_folder(std::filesystem::path(path(name)).parent_path());
  write_file(path(name), bytes);
}

}  // namespace ringside
