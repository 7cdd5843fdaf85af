#include "tools/web/fields.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "tools/record/game_record.hpp"

namespace ringside::web {
namespace {

[[noreturn]] void refuse(const char* name, std::string_view expected) {
  throw InputError(fmt::format("the field '{}' must be {}", name, expected));
}

}  // namespace

void check_length(std::size_t plies) {
  if (plies > kMaxPlies) throw InputError(fmt::format("a game may have at most {} moves here", kMaxPlies));
}

Fields::Fields(const io::Json& object) : object_(object) {
  if (!object.is_object()) throw InputError("the body must be a JSON object");
}

const io::Json* Fields::find(const char* name) const {
  const auto found = object_.find(name);
  return found == object_.end() || found->is_null() ? nullptr : &*found;
}

std::optional<std::string> Fields::text(const char* name) const {
  return has(name) ? std::optional(required_text(name)) : std::nullopt;
}

std::string Fields::required_text(const char* name) const {
  const io::Json* value = find(name);
  if (!value || !value->is_string()) refuse(name, "text");
  return value->get<std::string>();
}

std::vector<std::string> Fields::texts(const char* name) const {
  const io::Json* list = find(name);
  if (!list) return {};
  if (!list->is_array() || !std::all_of(list->begin(), list->end(), std::mem_fn(&io::Json::is_string))) {
    refuse(name, "a list of texts");
  }
  return list->get<std::vector<std::string>>();
}

std::optional<bool> Fields::flag(const char* name) const {
  const io::Json* value = find(name);
  if (!value) return std::nullopt;
  if (!value->is_boolean()) refuse(name, "true or false");
  return value->get<bool>();
}

std::optional<std::int64_t> Fields::integer(const char* name, std::int64_t min, std::int64_t max) const {
  return has(name) ? std::optional(required_integer(name, min, max)) : std::nullopt;
}

std::int64_t Fields::required_integer(const char* name, std::int64_t min, std::int64_t max) const {
  const io::Json* value = find(name);
  if (!value || !value->is_number_integer() || value->get<std::int64_t>() < min ||
      value->get<std::int64_t>() > max) {
    refuse(name, fmt::format("a whole number from {} to {}", min, max));
  }
  return value->get<std::int64_t>();
}

double Fields::seconds(double fallback, double most) const {
  const io::Json* value = find("seconds");
  if (value && (!value->is_number() || value->get<double>() <= 0)) refuse("seconds", "a number above 0");
  return std::min(value ? value->get<double>() : fallback, most);
}

Variant Fields::variant() const {
  return {.setup_rows = static_cast<std::uint8_t>(integer("setup_rows", 1, 2).value_or(Variant{}.setup_rows)),
          .allow_null_moves = flag("allow_null_moves").value_or(false)};
}

GameState Fields::state() const {
  GameRecord record{.variant = variant(), .start = text("position").value_or(""), .moves = texts("moves")};
  record.game = text("game").value_or(std::string(GameState::game_of(record.start)));
  check_length(record.moves.size());
  return record.replay();
}

GameState Fields::unfinished_state() const {
  GameState game = state();
  if (game.ending()) throw InputError("the game is over");
  return game;
}

}  // namespace ringside::web
