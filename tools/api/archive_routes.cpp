#include <ctime>
#include <set>

#include "engine/error.hpp"
#include "tools/api/routes.hpp"
#include "tools/records/game_source.hpp"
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

/// Stores each file that is not there yet.
class Importer {
 public:
  explicit Importer(Storage& storage) : storage_(storage) {
    for (const Id id : storage.ids()) {
      try {
        known_.insert(content_hash(stored_file(storage, id)));
      } catch (const InputError&) {
        continue;  // a good copy of a damaged game is welcome
      }
    }
  }

  void add_lines(TextReader reader, std::uint64_t lines_before) {
    while (const std::optional<TextLine> line = reader.next_content()) {
      try {
        add(imported_file(line->text));
      } catch (const InputError& error) {
        refused_.push_back({{"line", lines_before + line->number}, {"error", error.what()}});
      }
    }
  }

  void add_export(GameSource source) {
    while (const std::optional<GameRecord> record = source.next()) {
      try {
        add(imported_file(json_text(record_json(*record))));
      } catch (const InputError& error) {
        refused_.push_back({{"line", nullptr}, {"error", source.place() + ": " + error.what()}});
      }
    }
    for (const SkippedGame& game : source.skipped()) {
      if (!game.other_kind) refused_.push_back({{"line", nullptr}, {"error", game.error}});
    }
  }

  Json outcome() const { return {{"added", added_}, {"present", present_}, {"refused", refused_}}; }

 private:
  void add(const Json& file) {
    const bool is_new = known_.insert(content_hash(file)).second;
    if (is_new) storage_.write(fresh_id(), json_text(file) + '\n');
    ++(is_new ? added_ : present_);
  }

  Storage& storage_;
  std::set<std::size_t> known_;
  int added_ = 0;
  int present_ = 0;
  Json refused_ = Json::array();
};

Json import_stored(const Call& call) {
  Importer importer(call.api.storage);
  TextReader reader = TextReader::from_bytes(call.body.required_text("text"), "the file");
  if (is_site_export(reader)) {
    importer.add_export(GameSource(std::move(reader)));
  } else {
    importer.add_lines(std::move(reader), call.body.integer("lines_before").value_or(0));
  }
  return importer.outcome();
}

}  // namespace

std::vector<ApiRoute> archive_routes() {
  return {{"POST", "export", export_stored}, {"POST", "import", import_stored}};
}

}  // namespace ringside
