#include "tools/record/game_record.hpp"

#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "engine/text.hpp"
#include "tools/cli/format.hpp"

namespace ringside {
namespace {

using Json = nlohmann::ordered_json;

constexpr double kMicroseconds = 1e6;

/// The field of an object, unless it is missing or null.
const Json* field(const Json& object, const char* name) {
  const auto found = object.find(name);
  return found == object.end() || found->is_null() ? nullptr : &*found;
}

[[noreturn]] void refuse(const char* name, std::string_view expected) {
  throw InputError(fmt::format("the field '{}' must be {}", name, expected));
}

std::optional<std::string> text_field(const Json& object, const char* name) {
  const Json* value = field(object, name);
  if (!value) return std::nullopt;
  if (!value->is_string()) refuse(name, "text");
  return value->get<std::string>();
}

std::optional<std::uint64_t> count_field(const Json& object, const char* name) {
  const Json* value = field(object, name);
  if (!value) return std::nullopt;
  const bool negative = !value->is_number_unsigned() && *value < 0;
  if (!value->is_number_integer() || negative) refuse(name, "a whole number from 0 up");
  return value->get<std::uint64_t>();
}

Json note_json(const std::optional<MoveNote>& note) {
  if (!note) return nullptr;
  Json json;
  json["score"] = note->score ? cli::score_json(*note->score) : Json();
  json["depth"] = note->depth;
  json["nodes"] = note->nodes;
  json["seconds"] = std::round(note->seconds * kMicroseconds) / kMicroseconds;
  return json;
}

std::optional<MoveNote> parse_note(const Json& json) {
  if (json.is_null()) return std::nullopt;
  if (!json.is_object()) refuse("notes", "a list of objects");
  MoveNote note;
  if (const Json* score = field(json, "score")) note.score = cli::parse_score(*score);
  note.depth = static_cast<int>(count_field(json, "depth").value_or(0));
  note.nodes = count_field(json, "nodes").value_or(0);
  if (const Json* seconds = field(json, "seconds")) {
    if (!seconds->is_number()) refuse("seconds", "a number");
    note.seconds = seconds->get<double>();
  }
  return note;
}

void check_format(const Json& json) {
  if (!json.is_object()) throw InputError("a game must be a JSON object");
  const auto format = count_field(json, "format");
  if (!format) throw InputError("this is not a game: it has no field 'format'");
  if (*format == 0) refuse("format", "1 or more");
  if (*format > GameRecord::kFormat) {
    throw InputError(fmt::format("the game has format {}, and this version of Ringside reads only format {}",
                                 *format, GameRecord::kFormat));
  }
}

Variant parse_variant(const Json& json) {
  Variant variant;
  const std::uint64_t rows = count_field(json, "setup_rows").value_or(variant.setup_rows);
  if (rows != 1 && rows != 2) refuse("setup_rows", "1 or 2");
  variant.setup_rows = static_cast<std::uint8_t>(rows);
  if (const Json* allowed = field(json, "allow_null_moves")) {
    if (!allowed->is_boolean()) refuse("allow_null_moves", "true or false");
    variant.allow_null_moves = allowed->get<bool>();
  }
  return variant;
}

void parse_moves(const Json& json, GameRecord& record) {
  const Json* moves = field(json, "moves");
  if (!moves || !moves->is_array()) refuse("moves", "a list of moves");
  for (const Json& move : *moves) {
    if (!move.is_string()) refuse("moves", "a list of moves in quotes");
    record.moves.push_back(move.get<std::string>());
  }
  const Json* notes = field(json, "notes");
  if (!notes) return;
  if (!notes->is_array()) refuse("notes", "a list of objects");
  // Someone who cuts a game short, or adds a move, should not have to mend its notes.
  for (const Json& note : *notes) record.notes.push_back(parse_note(note));
  if (!record.notes.empty()) record.notes.resize(record.moves.size());
}

std::optional<Ending> parse_ending(const Json& json) {
  const auto result_name = text_field(json, "result");
  if (!result_name) return std::nullopt;
  const auto result = parse_result(trim(*result_name));
  if (!result) refuse("result", "1-0, 0-1, 1/2-1/2 or null, not " + quote(*result_name));
  const std::string reason_name = text_field(json, "reason").value_or("");
  const auto reason = parse_reason(trim(reason_name));
  if (!reason) refuse("reason", "why the game ended, such as goal or repetition, not " + quote(reason_name));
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
  json["first"] = record.first;
  json["second"] = record.second;
  if (!record.first_settings.empty()) json["first_settings"] = record.first_settings;
  if (!record.second_settings.empty()) json["second_settings"] = record.second_settings;
  json["start"] = record.start;
  json["moves"] = record.moves;
  json["result"] = record.ending ? Json(result_text(record.ending->result)) : Json();
  json["reason"] = record.ending ? Json(reason_text(record.ending->reason)) : Json();
  if (!record.detail.empty()) json["detail"] = record.detail;
  for (const auto& note : record.notes) json["notes"].push_back(note_json(note));
  return json;
}

GameRecord parse_record(const Json& json) {
  check_format(json);
  GameRecord record;
  record.start = text_field(json, "start").value_or("");
  const auto game = text_field(json, "game");
  record.game = game ? parse_game_name(*game) : GameState::game_of(record.start);
  record.variant = parse_variant(json);
  record.id = count_field(json, "id").value_or(0);
  record.run = text_field(json, "run").value_or("");
  record.pair = count_field(json, "pair");
  record.seed = count_field(json, "seed");
  record.first = text_field(json, "first").value_or("");
  record.second = text_field(json, "second").value_or("");
  record.first_settings = text_field(json, "first_settings").value_or("");
  record.second_settings = text_field(json, "second_settings").value_or("");
  parse_moves(json, record);
  record.ending = parse_ending(json);
  record.detail = text_field(json, "detail").value_or("");
  return record;
}

}  // namespace ringside
