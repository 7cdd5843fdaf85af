#include <fmt/format.h>

#include "engine/text.hpp"
#include "tools/cli/match/match_flags.hpp"
#include "tools/match/players/player_spec.hpp"
#include "tools/system/files.hpp"

namespace ringside {
namespace {

constexpr int kSettingsFormat = 1;

std::string word_of(const Json& value, const std::string& key) {
  if (value.is_string()) return value.get<std::string>();
  if (value.is_structured() || value.is_null()) throw InputError(quote(key) + " must be text or a number");
  return value.dump();
}

/// The items of a list, or the value alone.
Json as_list(const Json& value) { return value.is_array() ? value : Json::array({value}); }

std::vector<std::string> words_of(const Json& value, const std::string& key) {
  std::vector<std::string> words;
  for (const Json& item : as_list(value)) words.push_back(word_of(item, key));
  return words;
}

/// A player is a spec, or an object of its keys, in which `option` and `tune` may be objects in turn.
std::string spec_of(const Json& player, const std::string& prefix = "") {
  if (!player.is_object()) return word_of(player, "players");
  std::vector<std::string> entries;
  for (const auto& item : player.items()) {
    const std::string key = prefix + item.key();
    if (item.value().is_object()) {
      entries.push_back(spec_of(item.value(), key + '.'));
    } else {
      for (const std::string& word : words_of(item.value(), key)) entries.push_back(spec_entry(key, word));
    }
  }
  return join(entries, ",");
}

const Flag& flag_of_setting(const std::string& key, const Flags& flags) {
  std::string name = lower_case(trim(key));
  std::ranges::replace(name, '_', '-');
  if (name == "players") name = "player";
  const auto flag = std::ranges::find(flags, name, &Flag::name);
  if (flag != flags.end() && name != "settings") return *flag;
  std::vector<std::string> names(flags.size());
  std::ranges::transform(flags, names.begin(), &Flag::name);
  std::erase(names, "settings");
  throw InputError("unknown setting " + quote(key) + suggestion(name, names));
}

void apply_setting(const Flag& flag, const Json& value, Arguments& arguments) {
  if (flag.value.empty()) {
    if (!value.is_boolean()) throw InputError(quote(flag.name) + " must be true or false");
    if (value.get<bool>()) arguments.set_default(flag.name, {});
  } else if (flag.name == "player") {
    std::vector<std::string> specs;
    for (const Json& player : as_list(value)) specs.push_back(spec_of(player));
    arguments.set_default(flag.name, specs);
  } else {
    arguments.set_default(flag.name, {join(words_of(value, flag.name), ",")});
  }
}

void apply_settings(const Json& settings, const Flags& flags, Arguments& arguments) {
  if (!settings.is_object()) throw InputError("the settings must be one JSON object");
  if (settings.contains("format") && settings["format"] != kSettingsFormat) {
    throw InputError(
        fmt::format("this version of Ringside reads only settings of format {}", kSettingsFormat));
  }
  for (const auto& item : settings.items()) {
    if (item.key() == "format" || item.value().is_null()) continue;
    apply_setting(flag_of_setting(item.key(), flags), item.value(), arguments);
  }
}

}  // namespace

int run_with_settings_file(Arguments arguments, const Flags& flags, int (*run)(const Arguments&)) {
  const auto path = arguments.text("settings");
  if (!path) return run(arguments);
  const Json settings = read_json(open_text(*path, kMaxTextBytes));
  try {
    apply_settings(settings, flags, arguments);
  } catch (const InputError& error) {
    throw InputError(*path + ": " + error.what());
  }
  try {
    return run(arguments);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{} (with the settings in {})", error.what(), *path));
  }
}

}  // namespace ringside
