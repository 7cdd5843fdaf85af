#include <ctime>
#include <set>

#include "engine/error.hpp"
#include "tools/api/routes.hpp"
#include "tools/records/pasted_game.hpp"
#include "tools/records/study.hpp"

namespace ringside {
namespace {

constexpr std::size_t kExportedAtOnce = 200;

Json stored_file(const Storage& storage, Id id) {
  return read_json(TextReader::from_bytes(storage.read(id).value_or(""), "game " + id_text(id)));
}

/// What two copies of a game or a study have in common.
std::size_t content_hash(const Json& file) {
  GameRecord record = parse_record(file);
  record.id = 0;
  return std::hash<std::string>()(json_text(record_json(record)) + json_text(file.value("study", Json())));
}

/// The oldest come first, numbered from 1 so that `--id` can pick one.
Json export_stored(const Call& call) {
  const std::vector<Id> ids = call.api.storage.ids();
  const std::size_t first = call.body.integer("from", 0, ids.size()).value_or(0);
  const std::size_t end = std::min(ids.size(), first + kExportedAtOnce);
  std::string text;
  Json damaged = Json::array();
  for (std::size_t place = first; place < end; ++place) {
    try {
      Json file = stored_file(call.api.storage, ids[ids.size() - 1 - place]);
      parse_record(file);
      file["id"] = place + 1;
      file.erase("revision");
      text += json_text(file) + '\n';
    } catch (const InputError& error) {
      damaged.push_back(error.what());
    }
  }
  return {{"text", text}, {"damaged", damaged}, {"next", end < ids.size() ? Json(end) : Json()}};
}

/// The file to store for one line of a game file.
Json imported_file(const std::string& line) {
  const Json given = parse_json(line);
  check_length(parse_record(given).moves.size());
  const GameRecord record = read_pasted_game(line);
  Json file = record_json(record);
  if (record.study) check_length(record.study->longest_line());
  file["revision"] = 1;
  file["updated"] = Fields(given, "a game").integer("updated").value_or(std::time(nullptr));
  return file;
}

Json import_stored(const Call& call) {
  Storage& storage = call.api.storage;
  std::set<std::size_t> known;
  for (const Id id : storage.ids()) {
    try {
      known.insert(content_hash(stored_file(storage, id)));
    } catch (const InputError&) {
      continue;  // a good copy of a damaged game is welcome
    }
  }
  TextReader reader = TextReader::from_bytes(call.body.required_text("text"), "the file");
  const std::uint64_t lines_before = call.body.integer("lines_before").value_or(0);
  int added = 0;
  int present = 0;
  Json refused = Json::array();
  while (const std::optional<TextLine> line = reader.next_content()) {
    try {
      const Json file = imported_file(line->text);
      const bool is_new = known.insert(content_hash(file)).second;
      if (is_new) storage.write(fresh_id(), json_text(file) + '\n');
      ++(is_new ? added : present);
    } catch (const InputError& error) {
      refused.push_back({{"line", lines_before + line->number}, {"error", error.what()}});
    }
  }
  return {{"added", added}, {"present", present}, {"refused", refused}};
}

}  // namespace

std::vector<ApiRoute> archive_routes() {
  return {{"POST", "export", export_stored}, {"POST", "import", import_stored}};
}

}  // namespace ringside
