#include <fmt/core.h>

#include <algorithm>
#include <ctime>
#include <set>

#include "engine/error.hpp"
#include "tools/analysis/review/review.hpp"
#include "tools/api/routes.hpp"
#include "tools/records/scores.hpp"

namespace ringside {
namespace {

constexpr int kStudyFormat = 1;
constexpr std::size_t kMaxStudyMoves = 10'000;

void check_review_note(const Fields& review) {
  if (std::ranges::count(kJudgementNames, review.required_text("judgement")) == 0)
    Fields::refuse("judgement", "one that a review gives");
  for (const char* name : {"score", "best_score"}) {
    if (!review.has(name)) Fields::refuse(name, "a score");
    parse_score(*review.find(name));
  }
  review.required_text("better");
  for (const Json& json : review.list("reasons")) {
    const Fields reason(json, "a reason");
    reason.required_text("text");
    reason.texts("line");
  }
}

/// A record that holds only the `ending` of a node.
GameRecord declared_ending(const Json& ending) {
  const Fields fields(ending, "an ending");
  return parse_record({{"format", GameRecord::kFormat},
                       {"moves", Json::array()},
                       {"result", fields.required_text("result")},
                       {"reason", fields.text("reason")},
                       {"detail", fields.text("detail")}});
}

void check_notes(const Fields& node, const GameState& state) {
  node.text("comment");
  if (const Json* review = node.find("review")) check_review_note(Fields(*review, "a review"));
  if (const Json* json = node.find("proof")) {
    const Fields proof(*json, "a proof");
    const std::string winner = proof.required_text("winner");
    if (winner != "first" && winner != "second") Fields::refuse("winner", "first or second");
    proof.required_integer("plies", 0, kMaxDepth);
  }
  if (const Json* ending = node.find("ending")) {
    const Result declared = declared_ending(*ending).ending->result;
    if (state.ending() && state.ending()->result != declared)
      throw InputError("its ending is not the one that the rules give");
  }
}

/// Plays every move of a tree, which it writes our way, and returns the main line: the first children, as
/// far as an ending.
GameRecord check_tree(Json& nodes, GameState state) {
  if (nodes.empty() || nodes.size() > kMaxStudyMoves + 1)
    Fields::refuse("nodes", fmt::format("a list of the start and at most {} moves", kMaxStudyMoves));
  std::vector<std::size_t> path = {0};
  std::set<std::pair<std::size_t, std::string>> branches;
  std::optional<GameRecord> main;
  for (std::size_t index = 0; index < nodes.size(); ++index) {
    try {
      const Fields node(nodes[index], "a node");
      if (index > 0) {
        const std::size_t parent = node.required_integer("parent");
        if (!main && parent != path.back()) main = GameRecord::of(state);
        for (; path.size() > 1 && path.back() != parent; path.pop_back()) state.undo();
        if (path.back() != parent) Fields::refuse("parent", "the node before, or one that leads to it");
        const std::string move = state.play(node.required_text("move"));
        check_length(state.plies());
        if (!branches.emplace(parent, move).second) throw InputError("its parent has this move already");
        nodes[index]["move"] = move;
        path.push_back(index);
      }
      check_notes(node, state);
      if (const Json* ending = node.find("ending"); ending && !main) {
        const GameRecord declared = declared_ending(*ending);
        main = GameRecord::of(state);
        main->ending = declared.ending;
        main->detail = declared.detail;
      }
    } catch (const InputError& error) {
      throw InputError(fmt::format("node {} of the study: {}", index, error.what()));
    }
  }
  return main ? *main : GameRecord::of(state);
}

GameState start_of(GameRecord record) {
  record.moves.clear();
  return record.replay();
}

/// A game file becomes a study of one line, unless it has the field "study".
Json study_json(const GameRecord& record, const Json* stored) {
  Json nodes = Json::array({Json::object()});
  std::string name;
  if (stored) {
    const Fields study(*stored, "a study");
    study.check_format(kStudyFormat);
    name = study.text("name").value_or("");
    nodes = study.list("nodes");
    check_tree(nodes, start_of(record));
  } else {
    for (const std::string& move : record.moves)
      nodes.push_back({{"parent", nodes.size() - 1}, {"move", move}});
    if (record.ending) {
      nodes.back()["ending"] = {{"result", result_text(record.ending->result)},
                                {"reason", reason_text(record.ending->reason)},
                                {"detail", record.detail}};
    }
  }
  return {{"game", record.game},
          {"setup_rows", record.variant.setup_rows},
          {"allow_null_moves", record.variant.allow_null_moves},
          {"position", record.start},
          {"name", name},
          {"first", record.players[0].name},
          {"second", record.players[1].name},
          {"nodes", nodes}};
}

Json study_summary(Id id, const Json& file) {
  const Fields fields(file, "a study");
  const Fields study(file.at("study"), "a study");
  study.check_format(kStudyFormat);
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
  json.update(study_json(parse_record(file), &file.at("study")));
  return json;
}

/// The file of the study in the body.
Json study_record(const Call& call) {
  Json nodes = call.body.list("nodes");
  GameRecord record = check_tree(nodes, start_of(GameRecord::of(call.state())));
  record.players[0].name = call.body.text("first").value_or("");
  record.players[1].name = call.body.text("second").value_or("");
  Json file = record_json(record);
  file["study"] = {{"format", kStudyFormat}, {"name", call.body.text("name").value_or("")}, {"nodes", nodes}};
  return file;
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

Json pasted_study(const GameRecord& record, std::string_view text) {
  Json file;
  try {
    file = read_json(TextReader::from_bytes(std::string(text), "the study"));
  } catch (const InputError&) {
    return study_json(record, nullptr);  // a move list, or a file of several games
  }
  return study_json(record, file.contains("study") ? &file["study"] : nullptr);
}

std::vector<ApiRoute> study_routes() {
  return {{"GET", "studies", list_studies},       {"GET", "studies/from/*", list_studies},
          {"POST", "study/record", study_record}, {"GET", "studies/*", show_study},
          {"POST", "studies/*", store_study},     {"DELETE", "studies/*", delete_study}};
}

}  // namespace ringside
