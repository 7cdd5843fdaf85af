#include "tools/cli/play/saved_games.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ctime>
#include <filesystem>

#include "engine/text.hpp"
#include "tools/records/study.hpp"
#include "tools/support/json.hpp"
#include "tools/system/files.hpp"
#include "tools/system/output_guard.hpp"

namespace ringside {
namespace {

constexpr std::string_view kSavedExtension = ".jsonl";

std::string time_stamp() {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  std::array<char, 32> text{};
  std::strftime(text.data(), text.size(), "%Y%m%d-%H%M%S", localtime_r(&now, &local));
  return text.data();
}

/// No shell has read it.
std::string typed_path(std::string_view text) {
  const bool quoted =
      text.size() > 2 && (text.front() == '"' || text.front() == '\'') && text.back() == text.front();
  if (quoted) text = text.substr(1, text.size() - 2);
  const char* home = std::getenv("HOME");
  if (home != nullptr && text.starts_with("~/")) return home + std::string(text.substr(1));
  return text == "-" ? "./-" : std::string(text);  // standard input is taken
}

bool holds_one_game(const std::string& path) {
  try {
    if (!std::filesystem::is_regular_file(path)) return false;
    parse_record(read_json(open_text(path)));
    return true;
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace

std::string saved_game_text(GameRecord record) {
  if (record.study) {
    Study study = *record.study;
    study.set_main_line(record);
    record.study = std::make_shared<Study>(std::move(study));
  }
  return json_text(record_json(record)) + '\n';
}

std::string SavedGames::autosave(const GameRecord& record) {
  const std::string folder = state_folder();
  if (autosaved_.empty()) {
    autosaved_ = write_under_new_name(folder, record.game + '-' + time_stamp(), kSavedExtension,
                                      saved_game_text(record), Access::owner);
  } else {
    write_file(autosaved_, saved_game_text(record), Access::owner);
  }
  return autosaved_;
}

std::string SavedGames::save(const GameRecord& record, const std::string& typed, bool forced) {
  if (typed.empty()) {
    saved_ = autosave(record);
  } else {
    const std::string path = typed_path(typed);
    const bool ours = path == saved_ && holds_one_game(path);
    check_output({"saving", path, no_content, "save! " + printable(typed)}, inputs_, forced || ours);
    write_file(path, saved_game_text(record));
    saved_ = path;
  }
  if (!autosaved_.empty() && same_file(saved_, autosaved_)) autosaved_.clear();
  return saved_;
}

std::string SavedGames::find(const std::string& typed) const {
  if (!typed.empty()) return typed_path(typed);
  std::vector<std::string> paths = files_in(state_folder(), kSavedExtension);
  std::erase(paths, autosaved_);
  if (paths.empty()) throw InputError("there is no saved game in " + state_folder());
  return std::ranges::max(paths, {}, [](const std::string& path) {
    std::error_code vanished;
    return std::filesystem::last_write_time(path, vanished);
  });
}

void SavedGames::protect(const std::string& path) {
  if (!holds_one_game(path)) inputs_.push_back(path);
}

void SavedGames::begin_another_game() {
  autosaved_.clear();
  saved_.clear();
}

}  // namespace ringside
