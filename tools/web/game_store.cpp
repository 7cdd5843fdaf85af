#include "tools/web/game_store.hpp"

#include <algorithm>
#include <ctime>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "tools/io/files.hpp"
#include "tools/web/fields.hpp"
#include "tools/web/http.hpp"

namespace ringside::web {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kExtension = ".jsonl";

}  // namespace

void StoredGame::expect(std::int64_t seen) const {
  if (seen != revision) throw Refusal(Status::conflict, "the game has changed since this page last saw it");
}

GameStore::GameStore(std::string folder) : folder_(std::move(folder)) { io::make_folder(folder_); }

std::string GameStore::path_of(Id id) const { return folder_ + '/' + id_text(id) + std::string(kExtension); }

void GameStore::save(StoredGame& game) const {
  game.updated = std::time(nullptr);
  io::Json json = record_json(game.record);
  json["revision"] = game.revision;
  json["updated"] = game.updated;
  try {
    io::make_folder(folder_);
    io::write_file(path_of(game.id), io::json_text(json) + '\n');
  } catch (const InputError& error) {
    throw Refusal(Status::failure, error.what());  // not the request's fault
  }
}

StoredGame GameStore::create(GameRecord record) {
  StoredGame game{.id = fresh_id(), .record = std::move(record)};
  save(game);
  return game;
}

StoredGame GameStore::load(Id id) const {
  if (!fs::exists(path_of(id)))
    throw Refusal(Status::not_found, "there is no game with the id " + id_text(id));
  const io::Json json = io::read_json(path_of(id));
  const Fields fields(json);
  return {id, fields.integer("revision", 0, kMaxInteger).value_or(0),
          fields.integer("updated", 0, kMaxInteger).value_or(0), parse_record(json)};
}

StoredGame GameStore::change(Id id, std::int64_t revision, const std::function<void(GameRecord&)>& edit) {
  const std::lock_guard lock(changing_);
  StoredGame game = load(id);
  game.expect(revision);
  edit(game.record);
  ++game.revision;
  save(game);
  return game;
}

void GameStore::remove(Id id) {
  const std::lock_guard lock(changing_);
  if (!fs::remove(path_of(id)))
    throw Refusal(Status::not_found, "there is no game with the id " + id_text(id));
}

std::vector<StoredGame> GameStore::recent(std::size_t most) const {
  std::vector<std::pair<fs::file_time_type, Id>> files;
  for (const std::string& path : io::files_in(folder_, kExtension)) {
    std::error_code gone;
    if (const auto id = parse_id(fs::path(path).stem().string())) {
      files.emplace_back(fs::last_write_time(path, gone), *id);
    }
  }
  std::ranges::sort(files, std::greater{});
  std::vector<StoredGame> games;
  for (const auto& [time, id] : files) {
    if (games.size() == most) break;
    try {
      games.push_back(load(id));
    } catch (const std::runtime_error&) {
      continue;  // opening it by its id gives the cause
    }
  }
  return games;
}

}  // namespace ringside::web
