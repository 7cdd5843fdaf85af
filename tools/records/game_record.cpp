#include "tools/records/game_record.hpp"

#include <fmt/format.h>
#include <cmath>

#include "engine/error.hpp"
#include "engine/text.hpp"
#include "tools/records/scores.hpp"
#include "tools/records/study.hpp"
#include "tools/support/json.hpp"

namespace ringside {
namespace {

constexpr double kMicroseconds = 1e6;
constexpr std::array<const char*, 2> kSideFields = {"first", "second"};

Json note_json(const std::optional<MoveNote>& note) {
  if (!note) return nullptr;
  Json json;
  json["score"] = note->score ? score_json(*note->score) : Json();
  json["depth"] = note->depth;
  json["nodes"] = note->nodes;
  json["seconds"] = std::round(note->seconds * kMicroseconds) / kMicroseconds;
  return json;
}

std::optional<MoveNote> parse_note(const Json& json) {
  if (json.is_null()) return std::nullopt;
  const Fields fields(json, "each of the 'notes'");
  MoveNote note{.depth = static_cast<int>(fields.integer("depth").value_or(0)),
                .nodes = fields.integer("nodes").value_or(0),
                .seconds = fields.number("seconds").value_or(0)};
  if (const Json* score = fields.find("score")) note.score = parse_score(*score);
  return note;
}

PlayerRecord parse_player(const Fields& fields, const std::string& side) {
  return {printable(fields.text(side.c_str()).value_or("")),
          fields.text((side + "_settings").c_str()).value_or(""),
          fields.text((side + "_program").c_str()).value_or(""), fields.texts((side + "_says").c_str())};
}

std::optional<Ending> parse_ending(const Fields& fields) {
  const auto result_name = fields.text("result");
  if (!result_name) return std::nullopt;
  const auto result = parse_result(trim(*result_name));
  if (!result) Fields::refuse("result", "1-0, 0-1, 1/2-1/2 or null, not " + quote(*result_name));
  const std::string reason_name = fields.text("reason").value_or("");
  const auto reason = parse_reason(trim(reason_name));
  if (!reason)
    Fields::refuse("reason", "why the game ended, such as goal or repetition, not " + quote(reason_name));
  return Ending{*result, *reason};
}

}  // namespace

GameRecord GameRecord::of(const GameState& state) {
  GameRecord record;
  record.game = state.game();
  record.variant = state.variant();
  record.start = state.start();
  record.moves = state.moves();
  record.ending = state.ending();
  return record;
}

GameState GameRecord::replay() const {
  GameState state = start.empty() ? GameState(game, variant) : GameState(game, variant, start);
  for (const std::string& move : moves) {
    try {
      state.play(move);
    } catch (const InputError& error) {
      throw InputError(fmt::format("move {}: {}", state.plies() + 1, error.what()));
    }
  }
  return state;
}

Json record_json(const GameRecord& record) {
  Json json;
  json["format"] = GameRecord::kFormat;
  json["game"] = record.game;
  json["id"] = record.id;
  if (!record.run.empty()) json["run"] = record.run;
  if (record.pair) json["pair"] = *record.pair;
  if (record.seed) json["seed"] = *record.seed;
  json["setup_rows"] = record.variant.setup_rows;
  json["allow_null_moves"] = record.variant.allow_null_moves;
  for (const int side : {0, 1}) json[kSideFields[side]] = record.players[side].name;
  for (const int side : {0, 1}) {
    const std::string prefix = kSideFields[side];
    const auto& [name, settings, program, says] = record.players[side];
    if (!settings.empty()) json[prefix + "_settings"] = settings;
    if (!program.empty()) json[prefix + "_program"] = program;
    if (!says.empty()) json[prefix + "_says"] = says;
  }
  if (!record.date.empty()) json["date"] = record.date;
  if (!record.source.empty()) json["source"] = record.source;
  json["start"] = record.start;
  json["moves"] = record.moves;
  json["result"] = record.ending ? Json(result_text(record.ending->result)) : Json();
  json["reason"] = record.ending ? Json(reason_text(record.ending->reason)) : Json();
  if (!record.detail.empty()) json["detail"] = record.detail;
  for (const auto& note : record.notes) json["notes"].push_back(note_json(note));
  if (record.study) json["study"] = study_json(*record.study);
  return json;
}

GameRecord parse_record(const Json& json) {
  const Fields fields(json, "a game");
  fields.check_format(GameRecord::kFormat);
  GameRecord record;
  record.start = fields.text("start").value_or("");
  const auto game = fields.text("game");
  record.game = game ? parse_game_name(*game) : GameState::game_of(record.start);
  record.variant.setup_rows = fields.integer("setup_rows", 1, 2).value_or(record.variant.setup_rows);
  record.variant.allow_null_moves = fields.flag("allow_null_moves").value_or(false);
  record.id = fields.integer("id").value_or(0);
  record.run = fields.text("run").value_or("");
  record.date = printable(fields.text("date").value_or(""));
  record.source = fields.text("source").value_or("");
  record.pair = fields.integer("pair");
  record.seed = fields.integer("seed");
  record.players = {parse_player(fields, kSideFields[0]), parse_player(fields, kSideFields[1])};
  if (!fields.has("moves")) Fields::refuse("moves", "a list of moves");
  record.moves = fields.texts("moves");
  for (const Json& note : fields.list("notes")) record.notes.push_back(parse_note(note));
  // Someone who cuts a game short, or adds a move, should not have to mend its notes.
  if (!record.notes.empty()) record.notes.resize(record.moves.size());
  record.ending = parse_ending(fields);
  record.detail = fields.text("detail").value_or("");
  return record;
}

}  // namespace ringside
