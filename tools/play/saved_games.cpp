#include "tools/play/saved_games.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <ctime>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "tools/io/files.hpp"
#include "tools/io/json.hpp"

namespace ringside::play {
namespace {

constexpr std::string_view kExtension = ".jsonl";

std::string time_stamp() {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  std::array<char, 32> text{};
  std::strftime(text.data(), text.size(), "%Y%m%d-%H%M%S", localtime_r(&now, &local));
  return text.data();
}

}  // namespace

std::string game_file_text(const GameRecord& record) { return io::json_text(record_json(record)) + '\n'; }

std::string save_under_new_name(const GameRecord& record) {
  return io::write_under_new_name(io::state_folder(), record.game + '-' + time_stamp(), kExtension,
                                  game_file_text(record));
}

std::string latest_saved_game() {
  const std::vector<std::string> paths = io::files_in(io::state_folder(), kExtension);
  if (paths.empty()) throw InputError("there is no saved game in " + io::state_folder());
  return std::ranges::max(paths, {}, [](const std::string& path) {
    std::error_code vanished;
    return std::filesystem::last_write_time(path, vanished);
  });
}

std::string typed_path(std::string_view text) {
  const bool quoted =
      text.size() > 2 && (text.front() == '"' || text.front() == '\'') && text.back() == text.front();
  if (quoted) text = text.substr(1, text.size() - 2);
  const char* home = std::getenv("HOME");
  if (home != nullptr && text.starts_with("~/")) return home + std::string(text.substr(1));
  return text == "-" ? "./-" : std::string(text);  // standard input is taken
}

}  // namespace ringside::play
