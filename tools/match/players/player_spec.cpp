#include "tools/match/players/player_spec.hpp"

#include <fmt/format.h>

#include <set>

#include "engine/error.hpp"
#include "engine/text.hpp"
#include "tools/support/text_reader.hpp"
#include "tools/system/machine.hpp"

namespace ringside {
namespace {

constexpr std::string_view kOptionPrefix = "option.";
constexpr std::string_view kTunePrefix = "tune.";
constexpr std::size_t kMaxNameBytes = 100;
constexpr double kMinSeconds = 1e-6;

bool is_algorithm(std::string_view word) { return word == "alphabeta" || word == "mcts" || word == "random"; }

std::string checked_algorithm(std::string_view text) {
  if (is_algorithm(lower_case(text))) return lower_case(text);
  throw InputError("algorithm must be alphabeta, mcts or random, not " + quote(text));
}

std::string checked_name(std::string_view text) {
  require_utf8(text);
  if (text.size() > kMaxNameBytes) throw InputError(fmt::format("name is over {} bytes", kMaxNameBytes));
  return printable(text);
}

std::vector<std::string> split_at_commas(std::string_view text) {
  std::vector<std::string> parts(1);
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text.substr(at, 2) == "\\,") {
      parts.back() += text[++at];
    } else if (text[at] == ',') {
      parts.emplace_back();
    } else {
      parts.back() += text[at];
    }
  }
  return parts;
}

std::string escape_commas(std::string_view value) {
  // A space, which reading trims, keeps a final backslash from escaping the next separator.
  return replace_all(std::string(value), ",", "\\,") + (value.ends_with('\\') ? " " : "");
}

Clock parse_clock(std::string_view text) {
  const std::size_t plus = text.find('+');
  Clock clock{parse_number(trim(text.substr(0, plus)), "clock (SECONDS+INCREMENT)", kMinSeconds, kMaxSeconds),
              0};
  if (plus != std::string_view::npos) {
    clock.increment = parse_number(trim(text.substr(plus + 1)), "the increment", 0, kMaxSeconds);
  }
  return clock;
}

/// What follows the prefix of a key such as `option.NAME`. Its letter case is kept.
std::string name_after(std::string_view prefix, std::string_view key) {
  const std::string_view name = key.substr(prefix.size());
  if (name.empty() || name.find_first_of(" \t\r\n,=") != std::string_view::npos) {
    throw InputError(fmt::format("{} needs a name of one word after the dot", quote(key)));
  }
  return std::string(name);
}

std::string plain_name(const PlayerSpec& player) {
  if (!player.name.empty()) return player.name;
  if (!player.command.empty()) return player.command.substr(player.command.rfind('/') + 1);
  return player.level ? fmt::format("level {}", *player.level) : player.algorithm;
}

/// The plain name, followed by each setting that some namesake lacks.
std::string telling_name(const PlayerSpec& player, const std::vector<PlayerSpec>& players) {
  std::string name = plain_name(player);
  for (const std::string& setting : split(player_settings(player), ",")) {
    const auto lacks_it = [&](const PlayerSpec& other) {
      return plain_name(other) == plain_name(player) &&
             std::ranges::count(split(player_settings(other), ","), setting) == 0;
    };
    if (std::ranges::any_of(players, lacks_it)) name += ' ' + setting;
  }
  return name;
}

}  // namespace

bool parse_yes_or_no(std::string_view text, std::string_view what) {
  const std::string word = lower_case(text);
  if (word == "yes" || word == "true" || word == "1") return true;
  if (word == "no" || word == "false" || word == "0") return false;
  throw InputError(fmt::format("{} must be yes or no, not {}", what, quote(text)));
}

void set_player_key(PlayerSpec& spec, std::string_view key, std::string_view value) {
  const std::string word = lower_case(key);
  if (value.empty() && word != "arg") throw InputError(quote(key) + " has no value");
  if (word != "arg" && value.find_first_of("\r\n") != std::string_view::npos) {
    throw InputError(quote(key) + " has a line break in its value");
  }
  const auto integer = [&](std::int64_t min, std::int64_t max) {
    return parse_integer(value, word, min, max);
  };
  const auto seconds = [&] { return parse_number(value, word, kMinSeconds, kMaxSeconds); };
  const std::map<std::string_view, std::function<void()>> setters = {
      {"name", [&] { spec.name = checked_name(value); }},
      {"algorithm", [&] { spec.algorithm = checked_algorithm(value); }},
      {"level", [&] { spec.level = integer(kMinLevel, kMaxLevel); }},
      {"time", [&] { spec.seconds = seconds(); }},
      {"depth", [&] { spec.depth = integer(1, kMaxDepth); }},
      {"nodes", [&] { spec.nodes = integer(1, INT64_MAX); }},
      {"clock", [&] { spec.clock = parse_clock(value); }},
      {"threads", [&] { spec.threads = integer(1, kMaxThreads); }},
      {"hash", [&] { spec.hash_mib = integer(1, kMaxHashMib); }},
      {"net", [&] { spec.net = value; }},
      {"book", [&] { spec.book = value; }},
      {"command", [&] { spec.command = value; }},
      {"arg", [&] { spec.arguments.emplace_back(value); }},
      {"dir", [&] { spec.directory = value; }},
      {"timeout", [&] { spec.timeout = seconds(); }},
      {"restart", [&] { spec.restart = parse_yes_or_no(value, word); }}};
  if (setters.contains(word)) {
    setters.at(word)();
  } else if (word.starts_with(kOptionPrefix)) {
    spec.options.emplace_back(name_after(kOptionPrefix, key), value);
  } else if (word.starts_with(kTunePrefix)) {
    spec.tuning[name_after(kTunePrefix, key)] = parse_integer(value, quote(key), INT32_MIN, INT32_MAX);
  } else {
    throw InputError("unknown key " + quote(key) +
                     "; the keys are name, algorithm, level, time, depth, nodes, clock, threads, hash, net, "
                     "book, tune.NAME, command, arg, dir, option.NAME, timeout and restart");
  }
}

PlayerSpec parse_player_spec(std::string_view text) try {
  PlayerSpec spec;
  std::set<std::string> seen;
  for (const std::string& whole_part : split_at_commas(text)) {
    std::string part(trim(whole_part));
    if (part.empty()) continue;
    if (is_algorithm(lower_case(part))) part.insert(0, "algorithm=");
    const std::size_t equals = part.find('=');
    if (equals == std::string::npos) {
      throw InputError(quote(part) + " is not key=value (write \\, for a comma inside a value)");
    }
    const std::string key(trim(std::string_view(part).substr(0, equals)));
    if (lower_case(key) != "arg" && !seen.insert(lower_case(key)).second) {
      throw InputError(quote(key) + " is given twice");
    }
    set_player_key(spec, key, trim(std::string_view(part).substr(equals + 1)));
  }
  const bool has_engine_keys = !spec.arguments.empty() || !spec.directory.empty() || !spec.options.empty() ||
                               spec.timeout || !spec.restart;
  if (spec.command.empty() && has_engine_keys) {
    throw InputError("arg, dir, option.NAME, timeout and restart are for outside engines, and need command=");
  }
  return spec;
} catch (const InputError& error) {
  throw InputError(fmt::format("player {}: {}", quote(text), error.what()));
}

std::string spec_entry(std::string_view key, std::string_view value) {
  return fmt::format("{}={}", escape_commas(key), escape_commas(value));
}

std::string player_settings(const PlayerSpec& spec) {
  std::vector<std::string> parts;
  const auto add = [&](std::string_view key, const auto& value) {
    parts.push_back(spec_entry(key, fmt::format("{}", value)));
  };
  if (!spec.command.empty()) add("command", spec.command);
  for (const std::string& argument : spec.arguments) add("arg", argument);
  if (!spec.directory.empty()) add("dir", spec.directory);
  if (spec.command.empty() || spec.algorithm != PlayerSpec{}.algorithm) add("algorithm", spec.algorithm);
  if (spec.level) add("level", *spec.level);
  if (spec.seconds) add("time", *spec.seconds);
  if (spec.depth) add("depth", *spec.depth);
  if (spec.nodes) add("nodes", *spec.nodes);
  if (spec.clock) add("clock", fmt::format("{}+{}", spec.clock->seconds_left, spec.clock->increment));
  if (spec.threads) add("threads", *spec.threads);
  if (spec.hash_mib) add("hash", *spec.hash_mib);
  if (!spec.net.empty()) add("net", spec.net);
  if (!spec.book.empty()) add("book", spec.book);
  for (const auto& [name, value] : spec.tuning) add(std::string(kTunePrefix) + name, value);
  for (const auto& [name, value] : spec.options) add(std::string(kOptionPrefix) + name, value);
  if (spec.timeout) add("timeout", *spec.timeout);
  if (!spec.restart) add("restart", "no");
  return join(parts, ",");
}

void name_players(std::vector<PlayerSpec>& players) {
  std::vector<std::string> wanted;
  wanted.reserve(players.size());
  for (const PlayerSpec& player : players) wanted.push_back(printable(telling_name(player, players)));
  std::set<std::string> taken(wanted.begin(), wanted.end());
  for (std::size_t at = 0; at < players.size(); ++at) {
    std::string name = wanted[at];
    if (std::ranges::count(wanted, name) > 1) {
      for (int number = 1; !taken.insert(name).second; ++number)
        name = fmt::format("{} #{}", wanted[at], number);
    }
    players[at].name = name;
  }
}

int player_threads(const PlayerSpec& spec) {
  if (spec.algorithm == "random" || spec.level.value_or(kMaxLevel) < kMaxLevel) return 1;
  return spec.threads.value_or(spec.level ? usable_cores() : 1);
}

Limits player_limits(const PlayerSpec& spec, const Turn& turn) {
  Limits limits = turn.limits.value_or(Limits{spec.seconds, spec.depth, spec.nodes, spec.clock});
  if (turn.clock) limits.clock = turn.clock;
  if (turn.cancelled) limits.cancelled = turn.cancelled;
  if (!turn.limits && !spec.has_limit() && !limits.clock) limits.seconds = kDefaultMoveSeconds;
  return limits;
}

}  // namespace ringside
