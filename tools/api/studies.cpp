#include <algorithm>
#include <ctime>

#include "engine/error.hpp"
#include "tools/api/routes.hpp"
#include "tools/records/study.hpp"

namespace ringside {
namespace {

Json study_summary(Id id, const Json& file) {
  const Fields fields(file, "a study");
  const Fields study(file.at("study"), "a study");
  study.check_format(Study::kFormat);
  const GameRecord record = parse_record(file);
  return {{"id", id_text(id)},
          {"revision", fields.integer("revision").value_or(0)},
          {"updated", fields.integer("updated").value_or(0)},
          {"game", record.game},
          {"name", study.text("name").value_or("")},
          {"first", record.players[0].name},
          {"second", record.players[1].name},
          {"plies", std::max<std::size_t>(study.list("nodes").size(), 1) - 1},
          {"result", record.ending ? Json(result_text(record.ending->result)) : Json()}};
}

Json list_studies(const Call& call) { return list_stored(call, Stored::study, study_summary); }

Json study_file(const Call& call) { return read_stored(call.api.storage, call.id(), Stored::study); }

Json show_study(const Call& call) {
  const Json file = study_file(call);
  Json json = study_summary(call.id(), file);
  GameRecord record = parse_record(file);
  record.study = std::make_shared<Study>(parse_study(file.at("study"), record));
  json.update(study_fields(record));
  return json;
}

/// The file of the study in the body.
Json study_record(const Call& call) {
  GameState start = call.state();
  while (start.plies() > 0) start.undo();
  Study study = parse_nodes(call.body.list("nodes"), start);
  check_length(study.longest_line());
  study.name = call.body.text("name").value_or("");
  GameRecord record = study.main_line(start);
  record.players[0].name = call.body.text("first").value_or("");
  record.players[1].name = call.body.text("second").value_or("");
  record.study = std::make_shared<Study>(std::move(study));
  return record_json(record);
}

Json store_study(const Call& call) {
  Storage& storage = call.api.storage;
  const Id id = call.id();
  const std::uint64_t revision = call.body.required_integer("revision");
  Json file = study_record(call);
  file["revision"] = revision + 1;
  file["updated"] = std::time(nullptr);
  storage.exclusively([&] {
    const Json stored = storage.read(id) ? study_summary(id, study_file(call))["revision"] : Json(0);
    if (stored != revision)
      throw Refusal(Status::conflict, "the study has changed since this page last saw it");
    storage.write(id, json_text(file) + '\n');
  });
  return study_summary(id, file);
}

Json delete_study(const Call& call) { return delete_stored(call, Stored::study); }

}  // namespace

Json study_fields(const GameRecord& record) {
  Study study = Study::of(record);
  if (!record.study) study.set_main_line(record);
  check_length(study.longest_line());
  return {{"game", record.game},
          {"setup_rows", record.variant.setup_rows},
          {"allow_null_moves", record.variant.allow_null_moves},
          {"position", record.start},
          {"name", study.name},
          {"first", record.players[0].name},
          {"second", record.players[1].name},
          {"nodes", study_json(study)["nodes"]}};
}

std::vector<ApiRoute> study_routes() {
  return {{"GET", "studies", list_studies},       {"GET", "studies/from/*", list_studies},
          {"POST", "study/record", study_record}, {"GET", "studies/*", show_study},
          {"POST", "studies/*", store_study},     {"DELETE", "studies/*", delete_study}};
}

}  // namespace ringside
